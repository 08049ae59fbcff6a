// The game screen: the waiting room, the match and the result, all on one stream.

import { api, client } from "../core/api.js";
import { fill, h, stylesheet } from "../core/dom.js";
import { t } from "../core/language.js";
import { syncTime } from "../core/server-time.js";
import { announce, showError } from "../shell/notices.js";
import { Following } from "./following.js";
import { match } from "./match.js";
import { worthTelling } from "./narration.js";
import { Pack } from "./pack.js";
import { result } from "./result.js";
import { waitingRoom } from "./waiting.js";

/** @import { Screen } from "../core/types.js" */
/** @import { Event, Stage } from "./following.js" */

await Promise.all(
  ["./match.css", "./hand.css", "./stages.css"].map((sheet) =>
    stylesheet(import.meta.resolve(sheet)),
  ),
);

/** @type {Screen} */
export default async function screen({ params, signal }) {
  const [opened, facts] = await Promise.all([
    client().game(params.game, { signal }),
    api.get("/v1/cards", { signal }),
    syncTime(),
  ]);
  const game = new Following(opened, signal);
  const pack = new Pack(facts);
  const content = h("div", { class: "game", tabindex: -1 });
  let leaving = new AbortController();
  let build = stageOf(game);
  let stage = enter();

  function enter() {
    leaving.abort();
    leaving = new AbortController();
    const next = build(game, pack, AbortSignal.any([signal, leaving.signal]));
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
