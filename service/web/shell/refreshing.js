// Keeps a screen that has no stream up to date, for as long as somebody may be looking at it.

import { isPassing, Problem } from "../core/api.js";
import { complain } from "./notices.js";

const INTERVAL = 10_000;

/**
 * It waits for an open dialog, which gives focus back to the button that opened it. What `refresh`
 * draws should be `steady`.
 * @param {() => unknown} refresh
 * @param {AbortSignal} signal
 */
export function keepFresh(refresh, signal) {
  let timer = 0;

  async function look() {
    clearTimeout(timer);
    try {
      if (!document.hidden && !document.querySelector("dialog[open]")) await refresh();
    } catch (error) {
      const busy = error instanceof Problem && error.status === 429;
      if (!isPassing(error) && !busy) return complain(error);
    }
    wait();
  }

  function wait() {
    clearTimeout(timer);
    if (!signal.aborted) timer = setTimeout(look, INTERVAL);
  }

  document.addEventListener("visibilitychange", look, { signal });
  signal.addEventListener("abort", wait);
  wait();
}
