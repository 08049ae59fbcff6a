// A tournament as it stands, kept so by one stream.

import { api } from "../core/api.js";
import { oneAtATime } from "../core/one-at-a-time.js";
import { session } from "../core/session.js";
import { follow } from "../core/stream.js";
import { complain } from "../shell/notices.js";

/** @import { Api } from "../core/types.js" */

/**
 * `path` and `signal` make it the options of a request about this tournament.
 * @typedef {Api["Seating"] & {
 *   path: { tournament: string },
 *   signal: AbortSignal,
 *   onChange?: () => unknown,
 * }} Live
 */

/**
 * The seating stream carries the tournament's `seq`, so it speaks after any change at all, be it a
 * penalty or a correction to an earlier round.
 * @param {string} id
 * @param {AbortSignal} signal
 * @returns {Promise<Live>}
 */
export function followTournament(id, signal) {
  const path = { tournament: id };
  return new Promise((opened, refused) => {
    /** @type {Api["Seating"]} */
    let latest;
    /** @type {Live | undefined} */
    let live;
    /** @param {unknown} error */
    const fail = (error) => (live ? complain(error) : refused(error));

    const catchUp = oneAtATime(async () => {
      const { tournament, round } = latest;
      // The stream is the same for everyone, so it does not say what your own part is.
      const { you, invite } = session()
        ? await api.get("/v1/tournaments/{tournament}", { path, signal })
        : tournament;
      const now = { tournament: { ...tournament, you, invite }, round, path, signal };
      live = Object.assign(live ?? {}, now);
      opened(live);
      await live.onChange?.();
    });

    follow("/v1/tournaments/{tournament}/seating/stream", { path, signal }, (seating) => {
      latest = seating;
      catchUp().catch(fail);
    }).catch(fail);
  });
}
