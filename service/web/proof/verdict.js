// Checks a finished game on this device, and decides which sentence is true of it.

import { UnknownRecord, Unsound } from "/client/errors.js";
import { verifyGame } from "/client/verifying.js";
import { client } from "../core/api.js";

/** @import { Proof } from "/client/types.js" */

/** @typedef {Pick<Unsound, "record" | "evidence"> & { message?: string }} Papers */
/**
 * @typedef {{ kind: "sound", proof: Proof }
 *   | { kind: "failed", papers: Papers }
 *   | { kind: "unchecked", needsReload: boolean }} Verdict
 */

/**
 * Checks a game. Only a record that arrived whole, and is wrong, counts as failed.
 * @param {string} game
 * @param {{ share?: string, signal?: AbortSignal }} [options]
 * @returns {Promise<Verdict>}
 */
export async function verdictOn(game, options) {
  const fero = client();
  try {
    const proof = await verifyGame(fero, game, options);
    fero.evidence.markChecked(game);
    return { kind: "sound", proof };
  } catch (error) {
    if (error instanceof Unsound) return { kind: "failed", papers: error };
    // A browser does not ask twice for a module that failed to load, which is a TypeError.
    return {
      kind: "unchecked",
      needsReload: error instanceof UnknownRecord || error instanceof TypeError,
    };
  }
}
