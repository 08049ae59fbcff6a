// When a request is tried again, and when a stream is opened again.

import { mayPass, Refused } from "./errors.js";
import { linked, sleep, throwIfAborted } from "./waiting.js";

const RETRY_DELAYS = [300, 1000, 2000, 4000];
const LONGEST_RECONNECT_DELAY = 4000;

/**
 * Waits before a retry. Throws the error if no retry is due.
 * @param {unknown} error
 * @param {number} retries How many there have been.
 * @param {{ longestWait?: number, signal?: AbortSignal }} options
 */
export async function beforeRetry(error, retries, { longestWait = 60_000, signal }) {
  throwIfAborted(signal);
  const asked = retryAfter(error);
  if (!mayPass(error) || asked > longestWait || retries >= RETRY_DELAYS.length) throw error;
  await sleep(Math.max(asked, RETRY_DELAYS[retries]), signal);
  throwIfAborted(signal);
}

/**
 * Yields a stream's messages, and opens it again until it is finished or refused, or the signal
 * aborts.
 * @param {(signal: AbortSignal) => AsyncGenerator<unknown, boolean>} open
 * @param {{ signal?: AbortSignal, onConnection?: (connected: boolean) => void }} options
 */
export async function* reconnecting(open, { signal, onConnection }) {
  let [delay, connected] = [0, true];
  /** @param {boolean} now */
  const report = (now) => {
    if (now !== connected) onConnection?.(now);
    connected = now;
  };
  try {
    while (!signal?.aborted) {
      const [attempt, began] = [linked(signal), Date.now()];
      let [heard, asked] = [false, 0];
      abortOnWaking(attempt);
      try {
        for (const messages = open(attempt.signal); ; ) {
          const next = await messages.next();
          if (signal?.aborted || (next.done && next.value)) return;
          if (next.done) break;
          heard = true;
          report(true);
          yield next.value;
        }
      } catch (error) {
        if (signal?.aborted) return;
        if (!mayPass(error)) throw error;
        asked = retryAfter(error);
      } finally {
        attempt.abort();
      }
      report(heard);
      const worked = heard && Date.now() - began > 1000;
      delay = worked ? 0 : Math.min(LONGEST_RECONNECT_DELAY, 2 * delay + 250);
      if (asked) await sleep(asked, signal);
      // At random, so that a restarted server's clients do not all come back at once.
      const pause = linked(signal, delay * (1 - Math.random() / 2));
      abortOnWaking(pause);
      await sleep(delay, pause.signal);
      pause.abort();
    }
  } finally {
    report(true);
  }
}

/**
 * Returns the milliseconds for which the server asks to be left alone.
 * @param {unknown} error
 */
export function retryAfter(error) {
  return error instanceof Refused ? 1000 * error.retryAfter : 0;
}

/**
 * Gives up a page's connection when the phone wakes or changes network, as it rarely lasts that.
 * @param {{ signal: AbortSignal, abort(): void }} attempt
 */
export function abortOnWaking({ signal, abort }) {
  if (typeof document === "undefined") return;
  for (const change of ["online", "offline"]) addEventListener(change, abort, { signal });
  document.addEventListener("visibilitychange", () => document.hidden || abort(), { signal });
}
