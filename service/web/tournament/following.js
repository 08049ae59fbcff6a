// Keeps a tournament's state up to date from its seating stream.

import { api, client, sleep } from "../core/api.js";
import { oneAtATime } from "../core/one-at-a-time.js";
import { session } from "../core/session.js";
import { retrying } from "../host/retrying.js";
import { showError } from "../shell/notices.js";

/** @import { Api } from "../core/types.js" */

const LONGEST_LAG = 3000;

/**
 * A tournament and the first tables of its latest round, updated in place. `path` and `signal` let
 * it serve as the options of a request about this tournament.
 * @typedef {Api["Seating"] & {
 *   path: { tournament: string },
 *   signal: AbortSignal,
 *   redrawn: () => Promise<unknown>,
 *   onChange?: () => unknown,
 * }} FollowedTournament
 */

/**
 * Follows a tournament, and resolves once its state has arrived. The seating stream carries the
 * tournament's `seq`, so it reports every change, even a penalty or an earlier round's correction.
 * @param {string} id
 * @param {AbortSignal} signal
 * @param {number} limit How many of the round's tables the screen needs at once.
 * @returns {Promise<FollowedTournament>}
 */
export function followTournament(id, signal, limit) {
  const path = { tournament: id };
  return new Promise((opened, refused) => {
    /** @type {Api["Seating"]} */
    let latest;
    /** @type {FollowedTournament | undefined} */
    let followed;
    /** @type {(() => void)[]} Those who wait for the next change to be drawn. */
    const waiting = [];
    /** @param {unknown} error */
    const fail = (error) => (followed ? showError(error) : refused(error));
    const redrawn = () => new Promise((done) => waiting.push(() => done(undefined)));

    const catchUp = oneAtATime(async () => {
      const { tournament, round } = latest;
      // The stream is the same for everyone, so the player's own role and invite are fetched apart.
      const { you, invite } = session()
        ? await api.get("/v1/tournaments/{tournament}", { path, signal })
        : tournament;
      const now = { tournament: { ...tournament, you, invite }, round, path, signal, redrawn };
      followed = Object.assign(followed ?? {}, now);
      opened(followed);
      await followed.onChange?.();
      for (const done of waiting.splice(0)) done();
    });
    const keepUp = retrying(catchUp, signal);

    async function follow() {
      const options = { path, signal, query: { limit } };
      for await (latest of client().follow(
        "/v1/tournaments/{tournament}/seating/stream",
        options,
      )) {
        if (followed) keepUp();
        else await catchUp();
      }
    }

    follow().catch(fail);
  });
}

/**
 * Makes a change, and resolves once the screen shows it, which is later than the reply.
 * @param {FollowedTournament} followed
 * @param {() => Promise<unknown>} change
 */
export async function untilShown(followed, change) {
  const redrawn = followed.redrawn();
  await change();
  await Promise.race([redrawn, sleep(LONGEST_LAG)]);
}
