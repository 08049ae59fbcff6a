// The requests that several tabs make.

import { api } from "../core/api.js";
import { EVERYONE } from "../host/listing.js";

/** @import { Api } from "../core/types.js" */
/** @import { FollowedTournament } from "./following.js" */

/**
 * @param {Pick<FollowedTournament, "path" | "signal">} followed
 * @param {{ seatable?: boolean, search?: string, after?: number, limit?: number }} [only]
 */
export async function everyEntrant({ path, signal }, only) {
  const options = { path, signal, query: { limit: EVERYONE, ...only } };
  return (await api.get("/v1/tournaments/{tournament}/entrants", options)).items;
}

/**
 * @param {FollowedTournament} followed
 * @param {string} entrant
 * @param {Api["EntrantView"]["status"]} status
 */
export function setStatus({ path }, entrant, status) {
  return api.put("/v1/tournaments/{tournament}/entrants/{entrant}/status", {
    path: { ...path, entrant },
    body: { status },
  });
}

/**
 * @param {Pick<FollowedTournament, "path" | "signal">} followed
 * @param {number} number
 * @param {{ search?: string, unfinished?: boolean, after?: number, limit?: number }} [query]
 */
export function roundNow({ path, signal }, number, query) {
  const options = { path: { ...path, number }, query, signal };
  return api.get("/v1/tournaments/{tournament}/rounds/{number}", options);
}

/**
 * Returns the latest round with all its tables.
 * @param {FollowedTournament} followed
 */
export async function wholeRound(followed) {
  const { round } = followed;
  return round?.next ? roundNow(followed, round.number) : round;
}

/**
 * Returns a table of the latest round, and asks for it only if the stream leaves it out.
 * @param {FollowedTournament} followed
 * @param {string} id
 * @param {number} number
 */
export async function latestTable(followed, id, number) {
  const { round } = followed;
  const { tables = [] } =
    round?.next && number > round.tables.length
      ? await roundNow(followed, round.number, { after: number - 1, limit: 1 })
      : (round ?? {});
  return tables.find((table) => table.id === id);
}
