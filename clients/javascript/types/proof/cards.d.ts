/**
 * Returns the label of a reshuffle, which is number `count` of its round.
 * @param {number} rules
 * @param {{ seq: number, round: number, count: number }} reshuffle
 */
export function stockLabel(rules: number, { seq, round, count }: {
    seq: number;
    round: number;
    count: number;
}): string;
/**
 * Returns a function that checks each event's cards in turn.
 * @param {Stored} created Event 1.
 * @param {Seating} seating
 * @returns {(event: Stored) => void}
 */
export function cardChecker({ seed, settings, rules }: Stored, seating: Seating): (event: Stored) => void;
export const DECK: string[];
import type { Stored } from "./checks.js";
import type { Seating } from "./seating.js";
