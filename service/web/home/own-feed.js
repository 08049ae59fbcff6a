// The player's own feed. While it is followed, a deal gets their entropy on any screen.

import { client } from "../core/api.js";

/** @import { Api } from "../core/types.js" */

/**
 * @param {AbortSignal} signal
 * @param {(news: Api["News"], leftOut: string[]) => void} onNews `leftOut` has the games whose
 *   rematch has just gone ahead without the player.
 */
export async function followOwnFeed(signal, onNews) {
  /** @type {Api["OpenGame"][]} */
  let before = [];
  for await (const news of client().feed({ signal })) {
    const { games } = news.situation;
    const known = [...games.map(({ id }) => id), ...news.notices.map(({ game }) => game)];
    const leftOut = before.flatMap(({ id, rematch }) =>
      rematch && !known.includes(id) ? rematch.of : [],
    );
    before = games;
    onNews(news, leftOut);
  }
}
