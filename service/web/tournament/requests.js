// The requests that several tabs make.

import { api } from "../core/api.js";
import { EVERYONE } from "../host/listing.js";

/** @import { Api } from "../core/types.js" */
/** @import { FollowedTournament } from "./following.js" */

/**
 * @param {Pick<FollowedTournament, "path" | "signal">} followed
 * @param {{ seatable?: boolean }} [only]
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
 * @param {FollowedTournament} followed
 * @param {number} number
 */
export function roundNow({ path, signal }, number) {
  const options = { path: { ...path, number }, signal };
  return api.get("/v1/tournaments/{tournament}/rounds/{number}", options);
}
