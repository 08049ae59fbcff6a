// The replay's keys. ← and → work anywhere, and keys that scroll only within the controls.

/** @import { Playhead } from "./playhead.js" */

const HAS_OWN_KEYS = "dialog, select, textarea";

/**
 * @param {Playhead} playhead
 * @param {HTMLElement} controls
 * @param {AbortSignal} signal
 */
export function keyboard(playhead, controls, signal) {
  /** @param {KeyboardEvent} event */
  function press(event) {
    const { key, shiftKey, target } = event;
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (!(target instanceof Element) || target.closest(HAS_OWN_KEYS)) return;
    const move = (/** @type {1 | -1} */ direction) =>
      shiftKey ? playhead.skipToMark(direction) : playhead.step(direction);
    /** @type {Record<string, (() => void) | undefined>} */
    const actions = {
      ArrowLeft: () => move(-1),
      ArrowRight: () => move(1),
      ...(controls.contains(target) && {
        PageUp: () => playhead.skipToRound(-1),
        PageDown: () => playhead.skipToRound(1),
        Home: () => playhead.seek(1),
        End: () => playhead.seek(playhead.entries.length),
      }),
    };
    if (!actions[key]) return;
    event.preventDefault();
    actions[key]();
  }
  addEventListener("keydown", press, { signal });
}
