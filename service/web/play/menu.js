// The game's menu: what the cards cost, the rules, the history, and resigning.

import { cardChip } from "../cards/card.js";
import { rankName } from "../cards/names.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { button, confirmed, dialog } from "../shell/controls.js";
import { history } from "./narration.js";
import { tableTerms, tournamentLink } from "./terms.js";

/** @import { Following } from "./following.js" */
/** @import { Pack } from "./pack.js" */

/**
 * @param {Following} game
 * @param {Pack} pack
 * @param {AbortSignal} signal
 */
export function menuButton(game, pack, signal) {
  async function resign() {
    if (await confirmed(t("play-really-resign"), t("play-resign")))
      await game.send({ type: "resign" });
  }

  /** @param {() => void} done */
  function content(done) {
    const { view, recent } = game;
    const playing = view.you && !view.seats[view.you.seat].left ? view.you : null;
    signal.addEventListener("abort", () => done());
    return [
      tableTerms(view),
      playing &&
        h(
          "p",
          null,
          t("play-standing", {
            points: pack.points(playing.hand),
            challenges: playing.challenges_left,
          }),
        ),
      h("h3", null, t("play-prices")),
      prices(pack),
      h("details", null, h("summary", null, t("play-history")), history(recent)),
      h(
        "div",
        { class: "row" },
        h("a", { class: "button", href: "#/rules" }, t("play-rules")),
        tournamentLink(view) || h("a", { class: "button", href: "#/" }, t("play-home")),
        playing && button(t("play-resign"), () => resign().then(done), { class: "button danger" }),
      ),
    ];
  }

  return button("⋯", () => dialog(t("play-menu"), content), {
    class: "button more",
    "aria-label": t("play-menu"),
  });
}

/**
 * Lists what the cards cost: each rank at its lowest price, then the cards that cost more.
 * @param {Pack} pack
 */
function prices({ cards, ranks }) {
  const usual = new Map(
    ranks.map((rank) => [
      rank,
      Math.min(...cards.filter((c) => c.rank === rank).map((c) => c.points)),
    ]),
  );
  const odd = cards.filter(({ rank, points }) => !rank || points !== usual.get(rank));
  return h(
    "ul",
    { class: "prices" },
    [...usual].map(([rank, points]) => h("li", null, rankName(rank), " ", h("b", null, points))),
    odd.map(({ card, points }) => h("li", null, cardChip(card), " ", h("b", null, points))),
  );
}
