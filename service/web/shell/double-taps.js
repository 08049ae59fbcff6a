// Keeps a second tap from hitting whatever the first has brought under the finger.

import { sleep } from "../core/api.js";

const DOUBLE_TAP = 500;
const FINGER_WIDTH = 24;

/**
 * Makes a double tap count as one, except on a control that has `data-repeats`.
 * @param {AbortSignal} signal
 */
export function ignoreDoubleTaps(signal) {
  /** @type {PointerEvent | undefined} */
  let last;
  let touchedAgain = false;

  /** @param {PointerEvent} event Not every phone counts taps in a click's `detail`. */
  function onPointerDown(event) {
    touchedAgain =
      event.pointerType === "touch" &&
      last !== undefined &&
      event.timeStamp - last.timeStamp < DOUBLE_TAP &&
      Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < FINGER_WIDTH;
    last = event;
  }

  /** @param {MouseEvent} event A key's click has a `detail` of 0. */
  function onClick(event) {
    const repeats = event.target instanceof Element && event.target.closest("[data-repeats]");
    if (!repeats && (event.detail > 1 || (event.detail && touchedAgain))) swallow(event);
  }

  addEventListener("pointerdown", onPointerDown, { capture: true, signal });
  addEventListener("click", onClick, { capture: true, signal });
}

/**
 * Runs an action that moves the rows of `area`, which takes no taps until a moment after it.
 * On a slow line, a second tap may come long after the first.
 * @param {Element} area
 * @param {() => Promise<unknown>} act Resolves once the rows have moved.
 */
export async function whileHeld(area, act) {
  area.classList.add("held");
  area.addEventListener("click", swallow, true);
  try {
    await act();
    await sleep(DOUBLE_TAP);
  } finally {
    area.classList.remove("held");
    area.removeEventListener("click", swallow, true);
  }
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}
