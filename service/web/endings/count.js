// A count: each hand added up card by card, who loses and why, and the scores.

import { card } from "../cards/card.js";
import { h } from "../core/dom.js";
import { series, t } from "../core/language.js";
import { person, scoreChange } from "./people.js";

/** @import { Api } from "../core/types.js" */

/**
 * @param {Api["RoundCounted"]} counted
 * @param {Api["View"]} view
 */
export function count({ hands, working, scores, text }, view) {
  if (!working || !scores) return h("p", { class: "gist" }, text);
  const { lost, points, closer } = working;
  const rows = view.seats
    .filter(({ seat }) => scores.before[seat])
    .sort((a, b) => lost[b.seat] - lost[a.seat] || points[b.seat] - points[a.seat])
    .map(({ seat }) =>
      h(
        "li",
        { class: lost[seat] ? "loser" : null },
        person(view, seat),
        scoreChange(scores, seat),
        seat === closer && !hands[seat].length
          ? h("p", { class: "sum soft" }, t("endings-closed-safe"))
          : sum(hands[seat], working, seat),
      ),
    );
  const dear = hands.flatMap((hand, seat) =>
    hand.flatMap((name, n) =>
      name === "hearts-8" || name === "hearts-ober"
        ? t(`endings-price-${name}`, { points: working.values[seat][n] })
        : [],
    ),
  );
  const [loser, ...reasons] = verdict(working, view);
  return h(
    "div",
    { class: "stack" },
    h("p", { class: "gist" }, h("b", null, loser), " ", reasons.filter(Boolean).join(" ")),
    h("h3", { class: "score-heading" }, t("endings-starting-cards")),
    h("ol", { class: "round-scores count" }, rows),
    dear.length > 0 && h("small", { class: "soft" }, dear.join(" ")),
  );
}

/**
 * Writes out one hand's arithmetic, with each card above its points.
 * @param {readonly Api["Card"][]} hand
 * @param {Api["Count"]} working
 * @param {number} seat
 */
function sum(hand, { values, sums, points, doubled, closer }, seat) {
  const terms = hand.flatMap((name, n) => [
    n > 0 && h("span", null, " + "),
    h("span", { class: "term" }, card(name), h("span", null, values[seat][n])),
  ]);
  const total = h("b", { class: "points" }, t("endings-points", { count: points[seat] }));
  const doubling = doubled && hand.length > 0;
  return h(
    "p",
    { class: "sum" },
    terms,
    doubling && hand.length > 1 && h("span", null, ` = ${sums[seat]},`),
    doubling && h("span", { class: "doubling" }, " × 2"),
    h("span", null, hand.length > 0 && " = ", total),
    seat === closer && h("span", { class: "soft" }, " ", t("endings-closed-safe")),
  );
}

/**
 * Returns who loses what, and then each reason for it that applies.
 * @param {Api["Count"]} working
 * @param {Api["View"]} view
 */
function verdict(working, { seats }) {
  const { cause, losers, ground, doubled, twice, cost, lost, points, points_per_card } = working;
  const who = series(losers.map((seat) => seats[seat].player.name));
  const count = lost[losers[0]];
  return [
    losers.length > 1 ? t("endings-each-lose", { who, count }) : t("endings-loses", { who, count }),
    t(`endings-ground-${ground}`),
    cause !== "closed" && t(`endings-counted-${cause}`),
    doubled && t("endings-doubled"),
    cost > 1 && t("endings-dear", { step: points_per_card, points: points[losers[0]], cost }),
    twice && t("endings-twice"),
  ];
}
