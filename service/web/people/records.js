// The requests about people, in one shape for a league's members and a tournament's entrants.

import { api } from "../core/api.js";
import { EVERYONE } from "../host/listing.js";

/** @import { Api } from "../core/types.js" */
/** @import { RosterQuery } from "./roster-choices.js" */

/** @typedef {Api["Member"] | Api["EntrantView"]} Person */

/**
 * @typedef {{
 *   list(): Promise<Person[]>,
 *   add(body: Partial<Api["NewPerson"]>): Promise<Person>,
 *   rename(id: string, body: Api["PersonChanges"]): Promise<Person>,
 *   merge(id: string, body: Api["MergeInto"]): Promise<Person>,
 *   undoMerge(id: string): Promise<Person>,
 *   release(id: string, after: number): Promise<Person>,
 *   dropRequest(id: string): Promise<Person>,
 *   roster(body: Blob, query: RosterQuery): Promise<Api["ImportedRoster"]>,
 * }} Records
 */

/**
 * A league's records. Their list ends with the former members.
 * @param {string} league
 * @returns {Records}
 */
export function memberRecords(league) {
  const all = "/v1/leagues/{league}/members";
  const path = { league };
  const of = (/** @type {string} */ member) => ({ league, member });
  const page = (/** @type {boolean} */ former) =>
    api.get(all, { path, query: { limit: EVERYONE, former } });
  return {
    list: async () => (await Promise.all([page(false), page(true)])).flatMap(({ items }) => items),
    add: (body) => api.post(all, { path, body }),
    rename: (id, body) => api.patch(`${all}/{member}`, { path: of(id), body }),
    merge: (id, body) => api.post(`${all}/{member}/merge`, { path: of(id), body }),
    undoMerge: (id) => api.delete(`${all}/{member}/merge`, { path: of(id) }),
    release: (id, after) => api.post(`${all}/{member}/claim`, { path: of(id), body: { after } }),
    dropRequest: (id) => api.delete(`${all}/{member}/request`, { path: of(id) }),
    roster: (body, query) => api.post("/v1/leagues/{league}/roster", { path, body, query }),
  };
}

/**
 * @param {string} tournament
 * @returns {Records}
 */
export function entrantRecords(tournament) {
  const all = "/v1/tournaments/{tournament}/entrants";
  const path = { tournament };
  const of = (/** @type {string} */ entrant) => ({ tournament, entrant });
  return {
    list: async () => (await api.get(all, { path, query: { limit: EVERYONE } })).items,
    add: (body) => api.post(all, { path, body }),
    rename: (id, body) => api.patch(`${all}/{entrant}`, { path: of(id), body }),
    merge: (id, body) => api.post(`${all}/{entrant}/merge`, { path: of(id), body }),
    undoMerge: (id) => api.delete(`${all}/{entrant}/merge`, { path: of(id) }),
    release: (id, after) => api.post(`${all}/{entrant}/claim`, { path: of(id), body: { after } }),
    dropRequest: (id) => api.delete(`${all}/{entrant}/request`, { path: of(id) }),
    roster: (body, query) => api.post("/v1/tournaments/{tournament}/roster", { path, body, query }),
  };
}

/**
 * Someone who is on the list already, or a league's member who could be `absent` no longer.
 * @typedef {Person & { absent?: boolean }} Known
 */

/**
 * Where people are added. `changed` redraws the screen.
 * @typedef {{ records: Records, known(): Promise<Known[]>, changed(): unknown }} Destination
 */

/**
 * @param {string} league
 * @returns {Promise<Known[]>}
 */
export async function knownToLeague(league) {
  return (await memberRecords(league).list()).map((x) => ({ ...x, absent: isFormer(x) }));
}

/**
 * Returns the entrants, but for house bots, and then those of its league who have not entered.
 * @param {Api["TournamentDetails"]} tournament
 * @returns {Promise<Known[]>}
 */
export async function knownToTournament({ id, league }) {
  const [entrants, members] = await Promise.all([
    entrantRecords(id).list(),
    league ? memberRecords(league).list() : [],
  ]);
  const entered = new Set(entrants.map(playerOf));
  const others = members.filter((member) => !entered.has(playerOf(member)));
  const people = entrants.filter((entrant) => !isHouseBot(entrant));
  return [...people, ...others.map((member) => ({ ...member, absent: true }))];
}

/**
 * Returns the id of their account or guest, which a member shares with their entrants.
 * @param {Person} person
 */
export function playerOf({ player }) {
  return typeof player === "string" ? player : player.id;
}

/**
 * Whether it is a house bot, which has no account, and can be no one else's double.
 * @param {Person} person
 */
export function isHouseBot(person) {
  return "level" in person && Boolean(person.level);
}

/**
 * Whether a league knows them, but not as a member now.
 * @param {Person} person
 */
export function isFormer(person) {
  return "now" in person && !person.now;
}
