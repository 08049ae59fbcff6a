// An arrow that stays over the thing to tap, wherever that moves.

import { h } from "../core/dom.js";

/**
 * Returns the arrow. The target has `data-pointed` for as long as it is pointed at.
 * @param {() => Element | null} findTarget Is asked at each frame, as the table redraws and slides.
 * @param {AbortSignal} signal
 */
export function pointer(findTarget, signal) {
  const arrow = h("div", { class: "pointer", "aria-hidden": true, hidden: true });
  /** @type {Element | null} */
  let pointed = null;

  function follow() {
    if (signal.aborted) return;
    const target = findTarget();
    if (target !== pointed) {
      pointed?.removeAttribute("data-pointed");
      target?.setAttribute("data-pointed", "");
      arrow.hidden = !target;
      pointed = target;
    }
    if (target) {
      const { left, top, width } = target.getBoundingClientRect();
      arrow.style.transform = `translate(${left + width / 2}px, ${top}px)`;
    }
    requestAnimationFrame(follow);
  }

  requestAnimationFrame(follow);
  return arrow;
}
