// Checks a finished game on this device.

import { UnknownRecord, Unsound } from "../../client/errors.js";
import { verifyGame } from "../../client/verifying.js";
import { client } from "../core/api.js";

/** @typedef {Pick<Unsound, "record" | "evidence"> & { message?: string }} Papers */
/**
 * @typedef {{ kind: "sound", proof: import("../../client/types.js").Proof }
 *   | { kind: "failed", papers: Papers }
 *   | { kind: "unchecked", needsReload: boolean }} Verdict
 */

/** @type {Map<string, Promise<Verdict>>} */
const underWay = new Map();

/**
 * Checks a game, or joins the check that is under way. Leaving the screen does not stop it.
 * @param {string} game
 * @param {string} [share] The code of a shared link.
 */
export function verdictOn(game, share) {
  const verdict = underWay.get(game) ?? check(game, share).finally(() => underWay.delete(game));
  underWay.set(game, verdict);
  return verdict;
}

/**
 * Only a record that arrived whole, and is wrong, counts as failed.
 * @param {string} game
 * @param {string} [share]
 * @returns {Promise<Verdict>}
 */
async function check(game, share) {
  const fero = client();
  try {
    const proof = await verifyGame(fero, game, { share });
    fero.evidence.markChecked(game);
    return { kind: "sound", proof };
  } catch (error) {
    if (error instanceof Unsound) return { kind: "failed", papers: error };
    // A browser may not ask twice for a module that failed to load, which is a TypeError.
    const needsReload = error instanceof UnknownRecord || error instanceof TypeError;
    return { kind: "unchecked", needsReload };
  }
}
