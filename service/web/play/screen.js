// The game screen: the waiting room, the match and its endings, all on one stream.

import { Game } from "../../client/game.js";
import { api, client, linked } from "../core/api.js";
import { fill, h, styled } from "../core/dom.js";
import { t } from "../core/language.js";
import { go } from "../core/router.js";
import { syncTime } from "../core/server-time.js";
import { LESSON } from "../learn/progress.js";
import { announce, showError } from "../shell/notices.js";
import { Following } from "./following.js";
import { match } from "./match.js";
import { worthTelling } from "./narration.js";
import { Pack } from "./pack.js";

/** @import { Screen } from "../core/types.js" */
/** @import { Event, Stage } from "./following.js" */
/** @typedef {{ pack: Pack, watchOn(): void }} Extras */
/** @typedef {(game: Following, signal: AbortSignal, extras: Extras) => Stage} Builder */

/**
 * Only the match is loaded beforehand, which keeps a first game small.
 * @satisfies {Record<string, () => Promise<Builder>>}
 */
const STAGES = {
  waiting: async () => (await import("../waiting/room.js")).waitingRoom,
  match:
    async () =>
    (game, signal, { pack }) =>
      match(game, pack, signal),
  departure: async () => (await import("../endings/departure.js")).departure,
  result: async () => (await import("../endings/result.js")).result,
};

/** @type {Screen} */
export default async function screen({ params, signal, fail }) {
  const [view, facts] = await Promise.all([
    api.get("/v1/games/{game}", { path: { game: params.game }, query: { plays: true }, signal }),
    api.get("/v1/cards", { signal }),
    syncTime(),
  ]);
  if (view.external_id === LESSON && view.status === "playing") go("/learn", { replace: true });
  const game = new Following(new Game(client(), view), signal);
  const pack = new Pack(facts);
  const content = h("div", { class: "game", tabindex: -1 });
  let watchesOn = false;
  let leaving = linked(signal);
  /** @type {{ name: keyof STAGES, stage?: Stage, untold: Event[] } | undefined} */
  let shown;

  /** @returns {keyof STAGES} */
  function stageNow() {
    const { status, you, seats } = game.view;
    if (game.unseated || status === "finished" || status === "abandoned") return "result";
    if (status === "waiting") return "waiting";
    return you && seats[you.seat].left && !watchesOn ? "departure" : "match";
  }

  function watchOn() {
    watchesOn = true;
    update([]);
  }

  /**
   * Loads a stage and shows it, with the events that have come meanwhile.
   * @param {keyof STAGES} name
   * @param {Event[]} untold
   */
  async function enter(name, untold) {
    const next = { name, untold };
    shown = next;
    const build = await STAGES[name]();
    await styled();
    if (shown !== next || signal.aborted) return;
    leaving.abort();
    leaving = linked(signal);
    shown.stage = build(game, leaving.signal, { pack, watchOn });
    fill(content, shown.stage.element);
    scrollTo(0, 0);
    content.focus({ preventScroll: true });
    shown.stage.update(untold);
  }

  /** @param {Event[]} newEvents */
  function update(newEvents) {
    for (const { text } of worthTelling(newEvents)) if (text) announce(text);
    if (shown?.name !== stageNow()) enter(stageNow(), [...newEvents]).catch(fail);
    else if (shown.stage) shown.stage.update(newEvents);
    else shown.untold.push(...newEvents);
  }

  await enter(stageNow(), []);
  game.follow(update).catch(showError);
  return { title: t("play-game"), content };
}
