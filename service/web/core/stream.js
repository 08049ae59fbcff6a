// Server-Sent Events that resume by themselves. Unlike EventSource, this can send the token.

import { isTransient, Problem, request, sleep } from "./api.js";

/** @import { AnyOptions, Follow } from "./types.js" */

/** The server sends something every ten seconds, so a connection idle for this long is broken. */
const IDLE_TIMEOUT = 25_000;
const LONGEST_WAIT = 4000;

/** Fires "lost" and "restored". */
export const connection = new EventTarget();

/**
 * Runs until the signal aborts, `onMessage` returns false, or the server refuses.
 * Each attempt reads `options.query` afresh, so that is where a caller keeps its position.
 */
export const follow = /** @type {Follow} */ (
  /** @type {(path: string, options: AnyOptions & { signal: AbortSignal }, onMessage: (message: unknown) => unknown) => Promise<void>} */
  async (path, options, onMessage) => {
    let wait = 0;
    try {
      while (!options.signal.aborted) {
        for await (const data of untilBroken(path, options)) {
          wait = 0;
          connection.dispatchEvent(new Event("restored"));
          if (onMessage(JSON.parse(data)) === false) return;
        }
        if (wait) connection.dispatchEvent(new Event("lost"));
        await sleep(wait);
        wait = Math.min(LONGEST_WAIT, 2 * wait + 250);
      }
    } finally {
      connection.dispatchEvent(new Event("restored"));
    }
  }
);

/**
 * @param {string} path
 * @param {AnyOptions & { signal: AbortSignal }} options
 */
async function* untilBroken(path, options) {
  const attempt = new AbortController();
  const signal = AbortSignal.any([options.signal, attempt.signal]);
  const giveUp = () => attempt.abort();
  let watchdog = setTimeout(giveUp, IDLE_TIMEOUT);
  // A phone that wakes, or changes network, rarely still has its connection.
  for (const change of ["online", "offline"]) addEventListener(change, giveUp, { signal });
  document.addEventListener("visibilitychange", () => document.hidden || giveUp(), { signal });
  try {
    const response = await request("GET", path, { ...options, signal });
    const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
    let unfinished = "";
    while (reader) {
      const chunk = await reader.read();
      if (chunk.done) return;
      clearTimeout(watchdog);
      watchdog = setTimeout(giveUp, IDLE_TIMEOUT);
      const blocks = (unfinished + chunk.value).split("\n\n");
      unfinished = blocks.pop() ?? "";
      for (const block of blocks) {
        const message = /^data: ([^\n]*)/m.exec(block);
        if (message) yield message[1];
      }
    }
  } catch (error) {
    const busy = error instanceof Problem && error.status === 429;
    if (!signal.aborted && !isTransient(error) && !busy) throw error;
  } finally {
    clearTimeout(watchdog);
    giveUp();
  }
}
