// The ending for a player who has left a match that goes on without them (T2).

import { h, setTitle, stylesheet } from "../core/dom.js";
import { t } from "../core/language.js";
import { disputeBar, disputeButton } from "../disputes/at-table.js";
import { tournamentLink } from "../play/terms.js";
import { button } from "../shell/controls.js";
import { debt } from "./debt.js";
import { portrait } from "./people.js";

/** @import { Following, Stage } from "../play/following.js" */

stylesheet("/web/endings/result.css");

/**
 * @param {Following} game
 * @param {AbortSignal} signal
 * @param {{ watchOn(): void }} extras
 * @returns {Stage}
 */
export function departure(game, signal, { watchOn }) {
  const { view } = game;
  const own = view.you && view.seats[view.you.seat];
  if (!own?.departure) throw new TypeError("The player has not left");
  const { reason, place, buys_for } = own.departure;
  const disputes = disputeBar(game, signal);
  const owed =
    buys_for &&
    (view.forfeit
      ? t("endings-will-owe", { place: buys_for, forfeit: view.forfeit })
      : t("endings-will-buy", { place: buys_for }));
  const panel = h(
    "section",
    { class: "panel stack" },
    h(
      "header",
      { class: "outcome-head" },
      h("div", { class: "podium" }, portrait(view, own.seat)),
      h("h1", null, t("endings-you-are-out")),
      h("p", null, t(`endings-you-left-${reason}`), " ", t("endings-your-place", { place })),
    ),
    owed && debt(owed),
    h("p", null, t("endings-others-play-on")),
    h(
      "div",
      { class: "row ways" },
      tournamentLink(view),
      h("a", { class: "button primary", href: "#/" }, t("play-home")),
      button(t("endings-watch-on"), watchOn),
      disputeButton(game),
    ),
  );
  setTitle(t("endings-you-are-out"));
  return {
    element: h("div", { class: "page narrow result" }, disputes.element, panel),
    update: disputes.update,
  };
}
