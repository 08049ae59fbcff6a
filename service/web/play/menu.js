// What is needed now and then: what the cards cost, the rules, what happened, and the way out.

import { cardChip } from "../cards/card.js";
import { rankName } from "../cards/names.js";
import { h } from "../core/dom.js";
import { button, confirmed, dialog } from "../shell/controls.js";
import { history } from "./narration.js";
import { tableTerms, tournamentLink } from "./terms.js";
import { w } from "./words.js";

/** @import { Following } from "./following.js" */
/** @import { Pack } from "./pack.js" */

/**
 * @param {Following} game
 * @param {Pack} pack
 * @param {AbortSignal} signal
 */
export function menuButton(game, pack, signal) {
  async function resign() {
    if (await confirmed(w.reallyResign, w.resign)) await game.send({ type: "resign" });
  }

  /** @param {() => void} done */
  function content(done) {
    const { view, recent } = game;
    const playing = view.you && !view.seats[view.you.seat].left ? view.you : null;
    signal.addEventListener("abort", () => done());
    return [
      tableTerms(view),
      playing && h("p", null, w.standing(pack.points(playing.hand), playing.challenges_left)),
      h("h3", null, w.prices),
      prices(pack),
      h("details", null, h("summary", null, w.history), history(recent, view)),
      h(
        "div",
        { class: "row" },
        h("a", { class: "button", href: "#/rules" }, w.rules),
        tournamentLink(view) || h("a", { class: "button", href: "#/" }, w.home),
        playing && button(w.resign, () => resign().then(done), { class: "button danger" }),
      ),
    ];
  }

  return button("⋯", () => dialog(w.menu, content), { class: "button more", "aria-label": w.menu });
}

/**
 * Each rank at its lowest price, and then the cards that this leaves out.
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
