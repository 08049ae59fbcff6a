// The end of the lesson: the win, what the lesson left out, and the way into a real game.

import { client } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { reopen } from "../core/router.js";
import { button } from "../shell/controls.js";
import { goToTable } from "../waiting/seating.js";
import { CHEAT } from "./lesson.js";

/** @import { Api } from "../core/types.js" */

/** @param {Api["View"]} view */
export function finale({ seats }) {
  return h(
    "div",
    { class: "page narrow" },
    h(
      "section",
      { class: "panel stack finale" },
      h("h1", null, t("learn-won")),
      h("p", null, t("learn-why-won", { who: seats[CHEAT].player.name })),
      h("p", null, t("learn-for-real")),
      button(t("learn-play"), () => goToTable(againstBeginners()), { class: "button primary" }),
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
  const game = await client().createGame({ seats: 3, turn_seconds: null, pause_seconds: 2.5 });
  return game.addBots({ level: "beginner" });
}
