// The table's menu: sound, help, what the cards cost, the history, and the ways out.

import { cardChip } from "../cards/card.js";
import { rankName } from "../cards/names.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { disputeButton } from "../disputes/at-table.js";
import { isPlaying } from "../moves/prompt.js";
import { button, checkbox, confirmed, dialog } from "../shell/controls.js";
import { history } from "./narration.js";
import { setSound, wantsSound } from "./sound.js";
import { tableTerms, tournamentLink } from "./terms.js";

/** @import { Api } from "../core/types.js" */
/** @import { Following } from "./following.js" */
/** @import { Pack } from "./pack.js" */

/**
 * @param {Following} game
 * @param {Pack} pack
 * @param {AbortSignal} signal
 */
export function openMenu(game, pack, signal) {
  /** @param {() => void} done */
  async function resign(done) {
    if (!(await confirmed(t("play-really-resign"), t("play-resign"), t("play-resigning")))) return;
    if (!signal.aborted) await game.send({ type: "resign" });
    done();
  }

  /** @param {() => void} done */
  function content(done) {
    const { view } = game;
    const playing = isPlaying(view) ? view.you : null;
    return [
      checkbox(t("play-sound"), {
        role: "switch",
        checked: wantsSound(),
        onchange: () => setSound(!wantsSound()),
      }),
      h(
        "div",
        { class: "menu-buttons" },
        h("a", { class: "button", href: "#/rules" }, t("play-rules")),
        tournamentLink(view) || h("a", { class: "button", href: "#/" }, t("play-home")),
        disputeButton(game, { onclick: () => done() }),
        playing && button(t("play-resign"), () => resign(done), { class: "button resign" }),
      ),
      playing && h("small", { class: "soft" }, t("play-goes-on")),
      tableTerms(view),
      h("h3", null, t("play-prices")),
      h(
        "p",
        null,
        t("play-points-are-bad"),
        " ",
        playing && h("b", null, t("play-you-hold", { points: pack.points(playing.hand) })),
      ),
      prices(pack),
      playing && challenging(playing),
      h("details", null, h("summary", null, t("play-history")), history(game)),
    ];
  }

  return dialog(t("play-menu"), content, signal);
}

/** @param {Api["You"]} you */
function challenging({ challenges_left: count }) {
  return [
    h("h3", null, t("play-challenging")),
    h("p", null, t("play-challenge-explained"), " ", t("play-false-alarms-left", { count })),
  ];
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
