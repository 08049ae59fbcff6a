// Polling, for screens that have no stream.

import { mayPass } from "../core/api.js";
import { showError } from "./notices.js";

const INTERVAL = 10_000;

/**
 * Calls `refresh` every ten seconds while the tab is visible. It pauses while a dialog is open,
 * since closing one returns the focus to its button. `refresh` should draw with `stableList`.
 * @param {() => unknown} refresh
 * @param {AbortSignal} signal
 * @param {number} [interval] In milliseconds, where ten seconds is too long.
 */
export function poll(refresh, signal, interval = INTERVAL) {
  let timer = 0;

  async function refreshIfVisible() {
    clearTimeout(timer);
    try {
      if (!document.hidden && !document.querySelector("dialog[open]")) await refresh();
    } catch (error) {
      if (!mayPass(error)) return showError(error);
    }
    wait();
  }

  function wait() {
    clearTimeout(timer);
    if (!signal.aborted) timer = setTimeout(refreshIfVisible, interval);
  }

  document.addEventListener("visibilitychange", refreshIfVisible, { signal });
  signal.addEventListener("abort", wait);
  wait();
}
