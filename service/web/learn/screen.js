// The guided game: the goal in pictures, then the real table with a coach, and then the win.

import { api, linked } from "../core/api.js";
import { fill, h, styled, stylesheet } from "../core/dom.js";
import { t } from "../core/language.js";
import { go, reopen } from "../core/router.js";
import { session } from "../core/session.js";
import { match } from "../play/match.js";
import { worthTelling } from "../play/narration.js";
import { Pack } from "../play/pack.js";
import { sound } from "../play/sound.js";
import { goal } from "../rules/guide.js";
import { confirmed, form } from "../shell/controls.js";
import { announce, showError } from "../shell/notices.js";
import { nameField, register } from "../shell/registration.js";
import { coach } from "./coach.js";
import { GuidedGame, startLesson, unfinishedLesson } from "./guided-game.js";
import { setProgress } from "./progress.js";

/** @import { Game } from "../../client/game.js" */
/** @import { Screen } from "../core/types.js" */

stylesheet("/web/learn/invitation.css");
stylesheet("/web/learn/learn.css");

/** @type {Screen} */
export default async function screen({ signal, fail }) {
  const [unfinished, facts] = await Promise.all([
    unfinishedLesson(signal),
    api.get("/v1/cards", { signal }),
  ]);
  const pack = new Pack(facts);
  const content = h("div", { class: "game lesson", tabindex: -1 });

  /** @param {...HTMLElement} elements */
  function show(...elements) {
    fill(content, elements);
    scrollTo(0, 0);
    content.focus({ preventScroll: true });
  }

  /** @param {Record<string, string>} values */
  async function begin({ name }) {
    if (!session()) await register(name);
    const cards = pack.cards.map(({ card }) => card);
    play((await unfinishedLesson(signal)) ?? (await startLesson(cards, signal)));
  }

  /** @param {Game} opened */
  function play(opened) {
    const game = new GuidedGame(opened, signal);
    const atTable = linked(signal);
    const guide = coach(game, atTable.signal, () => skip(game));
    const table = match(game, pack, atTable.signal, guide.element);

    /** @type {typeof table.update} */
    function update(newEvents) {
      for (const { text } of worthTelling(newEvents)) if (text) announce(text);
      if (game.view.status === "playing") {
        table.update(newEvents);
        return guide.update();
      }
      if (atTable.signal.aborted) return;
      atTable.abort();
      if (game.view.status === "abandoned") return reopen();
      setProgress("done");
      if (game.view.last_round?.by === "challenge") celebrate(game).catch(fail);
      else go("/", { replace: true });
    }

    setProgress("begun");
    show(table.element, guide.arrow);
    update([]);
    game.follow(update).catch(showError);
  }

  /** @param {GuidedGame} game */
  async function celebrate(game) {
    const { finale } = await import("./finale.js");
    await styled();
    if (signal.aborted) return;
    show(finale(game));
    sound("win");
  }

  if (unfinished) play(unfinished);
  else show(introduction(begin));
  return { title: t("learn-guided-game"), content };
}

/** @param {(values: Record<string, string>) => Promise<void>} begin */
function introduction(begin) {
  const know = h("a", { href: "#/", onclick: () => setProgress("done") }, t("learn-know-it"));
  return h(
    "div",
    { class: "page narrow" },
    h(
      "section",
      { class: "panel stack" },
      h("h1", null, t("learn-three-things")),
      goal(),
      form(t("learn-deal"), begin, !session() && nameField()),
    ),
    h("p", { class: "learn-links" }, know),
  );
}

/** @param {GuidedGame} game */
async function skip(game) {
  if (await confirmed(t("learn-really-skip"), t("learn-skip"), t("learn-skip-detail")))
    await game.send({ type: "resign" });
}
