// The player's own feed. While it is followed, a deal gets their entropy on any screen.

import { api } from "../core/api.js";
import { revealIfAsked } from "../core/entropy.js";
import { follow } from "../core/stream.js";
import { showError } from "../shell/notices.js";

/** @import { Api } from "../core/types.js" */

/**
 * @param {AbortSignal} signal
 * @param {(news: Api["News"], leftOut: string[]) => void} onNews `leftOut` has the games whose
 *   rematch has just gone ahead without the player.
 */
export function followOwnFeed(signal, onNews) {
  /** @type {Api["OpenGame"][]} */
  let before = [];
  return follow("/v1/players/me/stream", { signal }, (news) => {
    const { games } = news.situation;
    for (const { id, status, your_turn } of games) {
      if (status === "waiting" && your_turn)
        api
          .get("/v1/games/{game}", { path: { game: id } })
          .then(revealIfAsked)
          .catch(showError);
    }
    const known = [...games.map(({ id }) => id), ...news.notices.map(({ game }) => game)];
    const leftOut = before.flatMap(({ id, rematch }) =>
      rematch && !known.includes(id) ? rematch.of : [],
    );
    before = games;
    onNews(news, leftOut);
  });
}
