// How a check of a record fails.

import { Unsound } from "../errors.js";

/**
 * An event or a ruling as a record has it. Until it is checked, it may hold anything.
 * @typedef {Record<string, any>} Stored
 */

/**
 * @param {unknown} holds
 * @param {string} otherwise
 * @returns {asserts holds}
 */
export function check(holds, otherwise) {
  if (!holds) throw new Unsound(otherwise);
}

/**
 * Runs the checks of one part of a record, and names that part if they fail or cannot read it.
 * @template T
 * @param {string} name
 * @param {() => T} checks
 */
export function about(name, checks) {
  try {
    return checks();
  } catch (error) {
    throw new Unsound(`${name}: ${error instanceof Unsound ? error.message : "it is malformed"}`);
  }
}
