// Keeps a tap from landing on something other than what the player aimed at.

const LONGEST_TAP = 400;
const DOUBLE_TAP = 350;

/**
 * Gives a function that runs changes in order, holding them back while a finger is down.
 * A button that is replaced between press and release would get no click.
 * @param {AbortSignal} signal
 */
export function betweenTaps(signal) {
  /** @type {(() => void)[]} */
  const held = [];
  let timer = 0;

  /** @param {number} delay */
  function releaseIn(delay) {
    clearTimeout(timer);
    timer = setTimeout(() => {
      timer = 0;
      for (const change of held.splice(0)) change();
    }, delay);
  }

  addEventListener("pointerdown", () => releaseIn(LONGEST_TAP), { signal });
  addEventListener("click", () => releaseIn(0), { signal });
  return (/** @type {() => void} */ change) => (timer ? held.push(change) : change());
}

/**
 * Has a new element ignore taps for a moment, since it may appear under the second of a double tap.
 * @template {HTMLElement} E
 * @param {E} element
 */
export function settling(element) {
  element.style.pointerEvents = "none";
  setTimeout(() => element.style.removeProperty("pointer-events"), DOUBLE_TAP);
  return element;
}
