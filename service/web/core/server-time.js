// The server's time, so that deadlines hold on a phone with a wrong clock.

import { linked } from "../../client/waiting.js";
import { request } from "./api.js";

/** @import { Api } from "./types.js" */

const TRUSTED_FOR = 60_000;
/** A reply that took longer than this says too little to replace an earlier one. */
const SLOW = 1000;

/** @type {number | undefined} */
let ahead;
let askedAt = 0;

/** Returns the server's time in milliseconds. */
export function serverNow() {
  syncTime();
  return Date.now() + (ahead ?? 0);
}

/** Asks the server for the time, unless it was asked lately. A failure keeps the last answer. */
export async function syncTime() {
  if (Math.abs(Date.now() - askedAt) < TRUSTED_FOR) return;
  askedAt = Date.now();
  /** @type {Api["ServerTime"] | null} */
  const reply = await request("GET", "/v1/time", { signal: linked(undefined, 5 * SLOW).signal })
    .then((response) => response.json())
    .catch(() => null);
  const took = Date.now() - askedAt;
  if (reply && (took < SLOW || ahead === undefined))
    ahead = Date.parse(reply.now) - (askedAt + took / 2);
}
