// Taking a seat at a table, or checking in at one that is reserved, and going there.

import { isRefused } from "../core/api.js";
import { go } from "../core/router.js";

/**
 * Opens the table at which the player is sitting down. Its screen loads meanwhile.
 * @param {Promise<{ id: string }>} sitting
 * @param {{ replace?: boolean }} [options]
 */
export async function goToTable(sitting, options) {
  const [{ id }] = await Promise.all([sitting, import("../play/screen.js")]);
  go(`/game/${id}`, options);
}

/**
 * Whether a seat was refused because the table has filled, started or broken up.
 * @param {unknown} error
 */
export function cameTooLate(error) {
  return isRefused(error, "wrong_phase", "table_full");
}
