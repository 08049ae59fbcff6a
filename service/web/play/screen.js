// The game screen: the waiting room, the match and the result, all on one stream.

import { Game } from "/client/game.js";
import { api, client, linked } from "../core/api.js";
import { fill, h, stylesheet } from "../core/dom.js";
import { t } from "../core/language.js";
import { syncTime } from "../core/server-time.js";
import { result } from "../endings/result.js";
import { announce, showError } from "../shell/notices.js";
import { waitingRoom } from "../waiting/room.js";
import { Following } from "./following.js";
import { match } from "./match.js";
import { worthTelling } from "./narration.js";
import { Pack } from "./pack.js";

/** @import { Screen } from "../core/types.js" */
/** @import { Event, Stage } from "./following.js" */

stylesheet("/web/play/match.css");
stylesheet("/web/moves/hand.css");
stylesheet("/web/endings/endings.css");
stylesheet("/web/waiting/waiting.css");

/** @type {Screen} */
export default async function screen({ params, signal }) {
  const [view, facts] = await Promise.all([
    api.get("/v1/games/{game}", { path: { game: params.game }, query: { plays: true }, signal }),
    api.get("/v1/cards", { signal }),
    syncTime(),
  ]);
  const game = new Following(new Game(client(), view), signal);
  const pack = new Pack(facts);
  const content = h("div", { class: "game", tabindex: -1 });
  let leaving = linked(signal);
  let build = stageOf(game);
  let stage = enter();

  function enter() {
    leaving.abort();
    leaving = linked(signal);
    const next = build(game, pack, leaving.signal);
    fill(content, next.element);
    return next;
  }

  /** @param {Event[]} newEvents */
  function update(newEvents) {
    if (build !== stageOf(game)) {
      build = stageOf(game);
      stage = enter();
      scrollTo(0, 0);
      content.focus({ preventScroll: true });
    }
    for (const { text } of worthTelling(newEvents)) if (text) announce(text);
    stage.update(newEvents);
  }

  stage.update([]);
  game.follow(update).catch(showError);
  return { title: t("play-game"), content };
}

/**
 * @param {Following} game
 * @returns {(game: Following, pack: Pack, signal: AbortSignal) => Stage}
 */
function stageOf({ view, unseated }) {
  if (unseated) return result;
  return { waiting: waitingRoom, playing: match, finished: result, abandoned: result }[view.status];
}
