/** @import { Given, Verified } from "../types.js" */
/** @import { Stored } from "./checks.js" */
/** @import { Seat } from "./seating.js" */
/**
 * Checks a record, and returns what was proved of it.
 * @param {any} record
 * @param {Given} [given]
 * @returns {Promise<Verified>}
 */
export function verify(record: any, given?: Given): Promise<Verified>;
import type { Given } from "../types.js";
import type { Verified } from "../types.js";
