// The rows of a player's unfinished games, and the ways to be rid of them.

import { api } from "../core/api.js";
import { dateTime, t } from "../core/language.js";
import { session } from "../core/session.js";
import { storage, storedJson } from "../core/storage.js";
import { LESSON } from "../learn/progress.js";
import { button, confirmed } from "../shell/controls.js";
import { linkButton, row } from "./row.js";

/** @import { Api } from "../core/types.js" */
/** @typedef {Api["OpenGame"] & { opponents: string, dormant: boolean }} OpenGame */

/** A seat at a rematch is kept for a week whatever its player says, so only this browser knows. */
const DECLINED = "fero.declined-rematches";
const MOST_DECLINED = 50;

/**
 * Adds who the opponents are, and which games are dormant. Drops the lesson, which has its own way
 * in, and the rematches that nobody wants or the player has declined.
 *
 * A game is dormant once it has gone quiet, unless a person waits for the player's move. Of the
 * games that have no other person in them, all but the newest are too.
 * @param {readonly Api["OpenGame"][]} games Newest first.
 * @param {Map<string, Api["ListedGame"]>} listed
 * @returns {OpenGame[]}
 */
export function worthListing(games, listed) {
  /** @param {Api["OpenGame"]} game */
  const others = ({ id }) =>
    listed.get(id)?.seats.filter(({ player }) => player.id !== session()?.id);
  const wanted = games
    .filter((game) => listed.get(game.id)?.external_id !== LESSON)
    .filter((game) => !game.rematch || game.rematch.asked.length)
    .filter((game) => !isOffer(game) || !declined().includes(game.id));
  const alone = wanted.filter((game) => game.only_bots || others(game)?.length === 0);
  return wanted.map((game) => {
    const names = others(game)?.map(({ player }) => player.name);
    const opponents = game.only_bots ? t("home-bots") : names?.join(", ") || t("home-your-table");
    const awaited = game.your_turn && !game.only_bots;
    const dormant = alone.indexOf(game) > 0 || Boolean(game.idle_since && !awaited);
    return { ...game, opponents, dormant };
  });
}

/**
 * @param {OpenGame} game
 * @param {() => void} onDismissed
 */
export function openGame(game, onDismissed) {
  const { id, status, your_turn, rematch, idle_since, opponents, dormant } = game;
  const waiting = rematch ? t("home-rematch") : t("home-not-started");
  const playing = your_turn ? t("home-your-turn") : t("home-in-play");
  const state = status === "waiting" ? waiting : playing;

  async function ask() {
    const [question, detail] =
      status === "playing"
        ? [t("home-really-resign"), t("home-resign-means")]
        : [t("home-really-leave"), t("home-leave-means")];
    if (!isOffer(game) && !(await confirmed(question, t("home-dismiss"), detail))) return;
    await dismiss(game);
    onDismissed();
  }

  return row(
    opponents,
    idle_since ? t("home-idle-since", { state, time: dateTime(idle_since) }) : state,
    [
      linkButton(`#/game/${id}`, t("home-go-back"), your_turn && !dormant),
      button("×", ask, {
        class: "button small away",
        "aria-label": `${t("home-dismiss")}: ${opponents}`,
        title: t("home-dismiss"),
        "data-key": `dismiss ${id}`,
      }),
    ],
  );
}

/**
 * Resigns a game in play, leaves a table that waits, or declines a rematch.
 * @param {OpenGame} game
 */
export async function dismiss(game) {
  const path = { game: game.id };
  if (game.rematch)
    storage.set(DECLINED, JSON.stringify([...declined(), game.id].slice(-MOST_DECLINED)));
  if (game.status === "playing")
    await api.post("/v1/games/{game}/commands", { path, body: { type: "resign" } });
  else if (!isOffer(game)) await api.post("/v1/games/{game}/leave", { path, body: {} });
}

/**
 * Whether it is a rematch that only others have asked for.
 * @param {Api["OpenGame"]} game
 */
function isOffer({ rematch }) {
  return Boolean(rematch && !rematch.asked.some((id) => id === session()?.id));
}

/** @returns {string[]} */
function declined() {
  return storedJson(DECLINED) ?? [];
}
