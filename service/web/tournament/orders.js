// The order in which a table finished, or is said to have.

import { t } from "../core/language.js";

/** @typedef {import("../core/types.js").Api["TableView"]} Table */
/** @typedef {Record<string, number | undefined>} Places */
/** @typedef {{ entrant: string, by: string[], places: Places }} Version */

/**
 * @param {Table} table
 * @param {Places} places
 */
export function inOrder({ entrants, names }, places) {
  const last = entrants.length + 1;
  return entrants
    .map((entrant, seat) => ({ entrant, name: names[seat], place: places[entrant] }))
    .sort((a, b) => (a.place ?? last) - (b.place ?? last));
}

/**
 * @param {Table} table
 * @param {Places} places
 */
export function finishingOrder(table, places) {
  return inOrder(table, places)
    .map(({ name, place }) =>
      place ? `${place}.\u00a0${name}` : `${name} (${t("tournament-absent")})`,
    )
    .join(", ");
}

/**
 * @param {Table} table
 * @param {Places} one
 * @param {Places} other
 */
export function sameOrder({ entrants }, one, other) {
  return entrants.every((id) => one[id] === other[id]);
}

/**
 * Returns each distinct reported result, with everyone who reported it.
 * @param {Table} table
 */
export function distinctReports(table) {
  /** @type {Version[]} */
  const versions = [];
  for (const { entrant, places } of table.reports) {
    const name = table.names[table.entrants.indexOf(entrant)];
    const known = versions.find((version) => sameOrder(table, version.places, places));
    if (known) known.by.push(name);
    else versions.push({ entrant, by: [name], places });
  }
  return versions;
}
