// Makes a screen recover from a failed request, where nothing else would ask again.

import { showError } from "../shell/notices.js";

const RETRY_DELAY = 3000;

/**
 * Wraps `refresh` so that it is repeated until it works. Only the first failure in a row is shown.
 * @param {() => unknown} refresh
 * @param {AbortSignal} signal
 */
export function retrying(refresh, signal) {
  let timer = 0;
  let failing = false;

  return async function run() {
    clearTimeout(timer);
    if (signal.aborted) return;
    try {
      await refresh();
      failing = false;
    } catch (error) {
      if (!failing && !signal.aborted) showError(error);
      failing = true;
      clearTimeout(timer);
      timer = setTimeout(run, RETRY_DELAY);
    }
  };
}
