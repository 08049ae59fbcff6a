// Taking a seat at a table that exists, or checking in at one that is reserved.

import { api } from "../core/api.js";
import { commitment } from "../core/entropy.js";

/**
 * @param {string} game
 * @param {string | null} [invite]
 */
export async function takeSeat(game, invite) {
  const body = { invite, ...(await commitment()) };
  return api.post("/v1/games/{game}/join", { path: { game }, body });
}
