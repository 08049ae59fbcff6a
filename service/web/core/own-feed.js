// The player's own feed. While it is followed, a deal gets their entropy on any screen.

import { client } from "./api.js";

/** @import { Api } from "./types.js" */

/**
 * Reports each change. What was missed while offline comes as one, without what is out of date.
 * @param {AbortSignal} signal
 * @param {(news: Pick<Api["News"], "notices" | "situation">, leftOut: string[]) => void} onNews
 *   `leftOut` has the games whose rematch has just gone ahead without the player.
 */
export async function followOwnFeed(signal, onNews) {
  /** @type {Api["OpenGame"][]} */
  let before = [];
  /** @type {Api["Notice"][]} */
  let heard = [];
  for await (const { notices, situation, more, missed } of client().feed({ signal })) {
    heard.push(...notices);
    if (missed) before = []; // a game that is gone may have ended unheard
    if (more) continue;
    const ended = heard.filter(({ type }) => type === "game_ended").map(({ game }) => game);
    const known = [...situation.games.map(({ id }) => id), ...ended];
    const leftOut = before.flatMap(({ id, rematch }) =>
      rematch && !known.includes(id) ? rematch.of : [],
    );
    onNews(
      { notices: heard.filter((notice) => stillHolds(notice, situation)), situation },
      leftOut,
    );
    [before, heard] = [situation.games, []];
  }
}

/**
 * @param {Api["Notice"]} notice
 * @param {Api["Situation"]} situation
 */
function stillHolds({ type, game, tournament }, { invitations, games, tables, knocked_out }) {
  const open = games.find(({ id }) => id === game);
  const isOut = knocked_out.some((id) => id === tournament);
  switch (type) {
    case "invited":
      return invitations.some((invitation) => invitation.game.id === game);
    case "rematch_asked":
      return Boolean(open?.rematch?.asked.length);
    case "game_started":
      return open?.status === "playing";
    case "table_assigned":
      return tables.some((table) => table.tournament === tournament && table.game === game);
    case "knocked_out":
      return isOut;
    case "back_in":
      return !isOut;
    default:
      return true;
  }
}
