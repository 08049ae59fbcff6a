/**
 * Checks the seed, the chain, the entropy, the cards, the seal and the rulings.
 * @param {Stored} record
 * @returns {Promise<Seating>} The table, as it ended.
 */
export function checkRecord(record: Stored): Promise<Seating>;
import type { Stored } from "./checks.js";
import { Seating } from "./seating.js";
