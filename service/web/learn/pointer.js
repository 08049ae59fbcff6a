// An arrow that stays on the thing to tap, wherever that moves.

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
      const [x, y] = clearSpot(target);
      arrow.style.transform = `translate(${x}px, ${y}px)`;
    }
    requestAnimationFrame(follow);
  }

  requestAnimationFrame(follow);
  return arrow;
}

/**
 * Returns where the arrow's tip hides no word: under a card's index, or in a button's corner.
 * @param {Element} target
 */
function clearSpot(target) {
  const { left, right, top, bottom, height } = target.getBoundingClientRect();
  return target.matches(".hand *") ? [left + 10, top + height * 0.55] : [right - 16, bottom - 14];
}
