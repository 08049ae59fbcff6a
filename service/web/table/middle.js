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
      taps.stock ? "button" : "div",
      {
        class: round.stock ? "stock" : "stock spent",
        "aria-label": `${t("table-stock")}: ${t("table-cards", { count: round.stock })}`,
        ...(taps.stock ? shortcut("stock", taps.stock) : { role: "img" }),
      },
      cardBack(),
      h("b", null, round.stock),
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
      taps.pile &&
        h("button", { ...shortcut("pile", taps.pile), "aria-label": t("moves-onto-pile") }),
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
 * Returns the demand or the penalty as a sentence.
 * @param {Api["RoundView"]} round
 */
export function asked({ demand: { suit, rank }, penalty }) {
  if (penalty) return `${penaltyWords(penalty).join(" ").trim()}.`;
  const either = [suit && suitName(suit), rank && rankName(rank)].filter(Boolean);
  return `${t("table-demand")}: ${either.join(` ${t("table-or")} `)}.`;
}

/**
 * Returns the properties of a button that Tab passes over, since one under the hand does the same.
 * @param {string} key
 * @param {() => void} onclick
 */
function shortcut(key, onclick) {
  return { type: "button", tabindex: -1, "data-key": key, onclick };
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

/** @param {Api["Penalty"]} penalty */
function penalty(penalty) {
  const [now, after] = penaltyWords(penalty);
  return h("p", { class: "penalty" }, now, after && h("small", null, " ", after));
}

/**
 * Returns what the player on turn must do, and how many more are stopped after them (H4).
 * @param {Api["Penalty"]} penalty
 */
function penaltyWords({ cards, more_stops }) {
  return [
    cards ? t("table-draw", { count: cards }) : t("table-stand"),
    more_stops ? t("table-more-stops", { count: more_stops }) : "",
  ];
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
