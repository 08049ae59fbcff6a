// Taking a seat at a table, or checking in at one that is reserved, and going there.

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
