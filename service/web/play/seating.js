// Taking a seat at a table that exists, or checking in at one that is reserved, and going there.

import { api } from "../core/api.js";
import { commitment, revealIfAsked } from "../core/entropy.js";
import { go } from "../core/router.js";
import { showError } from "../shell/notices.js";

/**
 * @param {string} game
 * @param {string | null} [invite]
 */
export async function takeSeat(game, invite) {
  const body = { invite, ...(await commitment()) };
  return api.post("/v1/games/{game}/join", { path: { game }, body });
}

/**
 * Opens a table that the player has just sat at. If that filled it, the reveal does not wait for
 * the screen to load.
 * @param {import("../core/types.js").Api["View"]} view
 * @param {{ replace?: boolean }} [options]
 */
export function goToTable(view, options) {
  revealIfAsked(view).catch(showError);
  go(`/game/${view.id}`, options);
}
