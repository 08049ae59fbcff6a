// Delays redrawing during a tap, since a button replaced between press and release gets no click.

const LONGEST_TAP = 400;

/**
 * Gives a function that runs changes in order, holding them back while a finger is down.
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
