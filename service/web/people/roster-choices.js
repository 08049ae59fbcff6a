// What an organiser has decided about a roster's rows, and the query that says so.

import { queryString } from "../core/api.js";

/** @import { Api } from "../core/types.js" */

/**
 * @typedef {{ sheet?: string, column?: string[], club?: string }} Layout
 * @typedef {Layout & {
 *   preview?: boolean, include?: number[], exclude?: number[],
 *   new?: number[], same?: string[], likely?: "new" | "same",
 * }} RosterQuery
 */

/** The server takes 2,048 characters of URL. The rest is for the path and `preview`. */
const LONGEST_QUERY = 1900;

export const NEW = "new";

/** The choices about one reading of a file. Another sheet or column starts them afresh. */
export class RosterChoices {
  /** @type {Map<number, boolean>} Rows that are put in or left out against the server's advice. */
  ticks = new Map();
  /** @type {Map<number, string>} For a doubtful row, the id of whom it means, or `NEW`. */
  answers = new Map();
  /** @type {Set<number>} Rows that have a known person's name, and are someone else. */
  namesakes = new Set();

  /** @param {Layout} layout */
  constructor(layout) {
    this.layout = layout;
  }

  /** @returns {RosterQuery} */
  previewQuery() {
    const rows = (/** @type {boolean} */ ticked) =>
      [...this.ticks.keys()].filter((row) => this.ticks.get(row) === ticked);
    return { ...this.layout, include: rows(true), exclude: rows(false), new: [...this.namesakes] };
  }

  /**
   * Returns the row's answer, unless a later preview no longer offers that.
   * @param {Api["RosterRow"]} item
   */
  answerFor({ row, candidates = [] }) {
    const answer = this.answers.get(row);
    return answer === NEW || candidates.some(({ id }) => id === answer) ? answer : undefined;
  }

  /**
   * Returns the query of the import, or undefined if no URL can hold it. It names each answer if
   * there is room. Otherwise `likely` stands for those that it is sure to settle the same way.
   * @param {Api["RosterRow"][]} doubtful
   */
  importQuery(doubtful) {
    const answered = doubtful.filter((item) => this.answerFor(item));
    const isNew = (/** @type {Api["RosterRow"]} */ item) => this.answerFor(item) === NEW;
    const picked = new Set(answered.filter((item) => !isNew(item)).flatMap(candidatesOf));
    const sole = soleCandidates(doubtful);

    /**
     * @param {RosterQuery["likely"]} likely
     * @param {(item: Api["RosterRow"]) => boolean} isCovered
     * @returns {RosterQuery}
     */
    const query = (likely, isCovered) => {
      const named = answered.filter((item) => !isCovered(item));
      const same = named.filter((x) => !isNew(x)).map((x) => `${x.row}:${this.answerFor(x)}`);
      const others = [...this.namesakes, ...named.filter(isNew).map((x) => x.row)];
      return { ...this.previewQuery(), new: others, same, likely };
    };

    return [
      query(undefined, () => false),
      query("same", (item) => !isNew(item) && sole.has(item.row)),
      query("new", (item) => isNew(item) && !candidatesOf(item).some((id) => picked.has(id))),
    ].find((each) => queryString(each).length <= LONGEST_QUERY);
  }
}

/**
 * Returns, by row, the only candidate of each row that shares them with no other.
 * @param {Api["RosterRow"][]} doubtful
 */
export function soleCandidates(doubtful) {
  /** @type {Map<string, number>} */
  const wanted = new Map();
  for (const id of doubtful.flatMap(candidatesOf)) wanted.set(id, (wanted.get(id) ?? 0) + 1);
  const sole = doubtful.flatMap((item) => {
    const [id, ...others] = candidatesOf(item);
    return !others.length && wanted.get(id) === 1 ? [{ row: item.row, id }] : [];
  });
  return new Map(sole.map(({ row, id }) => [row, id]));
}

/** @param {Api["RosterRow"]} item */
function candidatesOf({ candidates = [] }) {
  return candidates.map(({ id }) => id);
}
