// The middle of the table: the stock, the pile, and the demand or penalty.

import { card, cardBack, suitMark } from "../cards/card.js";
import { rankName, suitName } from "../cards/names.js";
import { h, svg } from "../core/dom.js";
import { t } from "../core/language.js";

/** @import { Api } from "../core/types.js" */

/**
 * @param {Api["RoundView"]} round
 * @param {Api["HouseRules"]} rules
 * @param {readonly Api["Card"][]} under
 * @param {string} [author]
 * @param {{ stock?: () => void, pile?: () => void }} [taps] What a player's tap on each does.
 */
export function middle(round, { rounds }, under, author, taps = {}) {
  return h(
    "div",
    { class: "middle" },
    h(
      "div",
      {
        class: round.stock ? "stock" : "stock spent",
        "aria-label": `${t("table-stock")}: ${t("table-cards", { count: round.stock })}`,
        role: taps.stock ? "group" : "img",
      },
      cardBack(),
      h("b", null, round.stock),
      taps.stock && cover("stock", t("moves-from-stock"), taps.stock),
    ),
    h(
      "div",
      { class: "pile", role: "group", "aria-label": t("table-pile") },
      [...under, round.top].map((name, n) =>
        h(
          "span",
          { style: { "--depth": under.length - n, "--of": under.length || 1 } },
          card(name),
        ),
      ),
      author && h("b", null, author),
      taps.pile && cover("pile", t("moves-onto-pile"), taps.pile),
    ),
    h(
      "div",
      { class: "asks" },
      round.phase === "play" && (round.penalty ? penalty(round.penalty) : demand(round.demand)),
      h(
        "p",
        { class: "course" },
        rounds
          ? t("table-round-of", { round: round.number, rounds })
          : t("table-round", { round: round.number }),
      ),
      direction(round.clockwise),
    ),
  );
}

/**
 * Returns a clear button to lie over the cards. Tab passes it, as one under the hand does the same.
 * @param {string} key
 * @param {string} label
 * @param {() => void} onclick
 */
function cover(key, label, onclick) {
  const props = { type: "button", class: "cover", tabindex: -1, "aria-label": label };
  return h("button", { ...props, "data-key": key, onclick });
}

/** @param {Api["Demand"]} demand */
function demand({ suit, rank }) {
  return h(
    "p",
    { class: "demand" },
    h("small", null, t("table-demand"), " "),
    suit && h("b", null, suitMark(suit), suitName(suit), " "),
    rank &&
      h("span", null, suit && h("small", null, t("table-or"), " "), h("b", null, rankName(rank))),
  );
}

/**
 * Says what the player on turn must do, and how many more are stopped after them (H4).
 * @param {Api["Penalty"]} penalty
 */
function penalty({ cards, more_stops }) {
  return h(
    "p",
    { class: "penalty" },
    cards ? t("table-draw", { count: cards }) : t("table-stand"),
    more_stops ? h("small", null, " ", t("table-more-stops", { count: more_stops })) : null,
  );
}

/** @param {boolean} clockwise */
function direction(clockwise) {
  const arrow = svg("path", {
    d: "M5.5 3A6.3 6.3 0 1 1 5-3.8M6-8v5H1",
    transform: clockwise ? null : "scale(-1 1)",
  });
  return h(
    "p",
    { class: clockwise ? "course" : "course reversed" },
    svg("svg", { viewBox: "-9 -9 18 18", "aria-hidden": true }, arrow),
    clockwise ? t("table-clockwise") : t("table-anticlockwise"),
  );
}
