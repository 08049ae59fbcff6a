// The end of the lesson: the win, the way into a real game, and how the cheat was caught.

import { client } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { reopen } from "../core/router.js";
import { outcomeHead } from "../endings/result.js";
import { heading, lastEnding, roundEnd } from "../endings/round-end.js";
import { LONGEST_BREAK } from "../rules/house-rules.js";
import { button } from "../shell/controls.js";
import { rememberBotLevel } from "../waiting/bot-level.js";
import { goToTable } from "../waiting/seating.js";

/** @param {import("../play/following.js").Following} game */
export function finale({ view, recent }) {
  const ending = lastEnding(recent);
  return h(
    "div",
    { class: "page narrow" },
    h(
      "section",
      { class: "panel stack finale" },
      outcomeHead(view, view.result?.places, t("learn-won")),
      h("p", null, t("learn-for-real")),
      button(t("learn-play"), () => goToTable(againstBeginners()), { class: "button primary" }),
    ),
    ending &&
      h(
        "section",
        { class: "panel stack" },
        h("h2", null, heading(ending)),
        roundEnd(ending, view),
      ),
    h(
      "p",
      { class: "learn-links" },
      h("a", { href: "#/rules" }, t("learn-how-to-play")),
      h("a", { href: "#/learn", onclick: reopen }, t("learn-again")),
    ),
  );
}

async function againstBeginners() {
  const table = { seats: 3, turn_seconds: null, pause_seconds: 2.5, break_seconds: LONGEST_BREAK };
  const game = await client().createGame(table);
  rememberBotLevel("beginner");
  return game.addBots({ level: "beginner" });
}
