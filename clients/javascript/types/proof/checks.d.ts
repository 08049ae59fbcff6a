/**
 * An event or a ruling as a record has it. Until it is checked, it may hold anything.
 * @typedef {Record<string, any>} Stored
 */
/**
 * @param {unknown} holds
 * @param {string} otherwise
 * @returns {asserts holds}
 */
export function check(holds: unknown, otherwise: string): asserts holds;
/**
 * Runs the checks of one part of a record, and names that part if they fail or cannot read it.
 * @template T
 * @param {string} name
 * @param {() => T} checks
 */
export function about<T>(name: string, checks: () => T): T;
/**
 * An event or a ruling as a record has it. Until it is checked, it may hold anything.
 */
export type Stored = Record<string, any>;
