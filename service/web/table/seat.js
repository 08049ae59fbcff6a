// One player, as the others see them.

import { card, cardBack } from "../cards/card.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Api } from "../core/types.js" */

const MOST_BACKS = 5;
const MOST_PIPS = 6;

/**
 * @param {Api["View"]} view
 * @param {Api["SeatView"]} taken
 * @param {readonly Api["Card"][] | null | undefined} hand
 * @param {Child} action
 */
export function seat({ round, you }, taken, hand, action) {
  const { name } = taken.player;
  const onTurn = round?.turn === taken.seat;
  const doing = state(round, taken);
  return h(
    "div",
    {
      class: `seat${onTurn ? " on-turn" : ""}${taken.left ? " left" : ""}`,
      role: "group",
      "aria-label": you?.seat === taken.seat ? `${name} (${t("table-you")})` : name,
      "data-seat": taken.seat,
    },
    h("b", { class: "name", title: name }, name),
    onTurn && h("span", { class: "unseen" }, t("table-on-turn")),
    round && !taken.left && holding(taken.cards, !hand),
    h(
      "span",
      { class: "marks" },
      startingCards(taken.starting_cards),
      round?.dealer === taken.seat && mark("dealer", t("table-dealer"), t("table-dealer-mark")),
    ),
    taken.bot && h("span", { class: "bot" }, botLabel(taken)),
    taken.on_clock && h("span", { class: "on-clock" }, t("table-on-clock")),
    doing && h("span", { class: taken.called ? "says called" : "says" }, doing),
    hand &&
      h(
        "div",
        { class: "shown" },
        hand.map((name) => h("span", null, card(name))),
      ),
    action,
  );
}

/**
 * Returns "bot" and, for a house bot, its level.
 * @param {Api["SeatView"]} taken
 */
export function botLabel({ level }) {
  return level ? `${t("table-bot")} · ${t(`table-level-${level}`)}` : t("table-bot");
}

/**
 * Draws a player's score, as one small card for each starting card that is left.
 * @param {number} count
 */
export function startingCards(count) {
  const tally =
    count > MOST_PIPS ? [count, "×", h("i")] : Array.from({ length: count }, () => h("i"));
  return mark("tally", t("table-starting-cards", { count }), count ? tally : 0);
}

/**
 * @param {number} count
 * @param {boolean} faceDown
 */
function holding(count, faceDown) {
  const backs = Array.from({ length: faceDown ? Math.min(count, MOST_BACKS) : 0 }, (_, n) =>
    h(
      "span",
      { style: { rotate: `${(n - (Math.min(count, MOST_BACKS) - 1) / 2) * 9}deg` } },
      cardBack(),
    ),
  );
  return mark("holding", t("table-cards", { count }), [
    h("span", { class: "backs" }, backs),
    h("b", null, count),
  ]);
}

/**
 * @param {string} kind
 * @param {string} meaning
 * @param {Child} looks
 */
function mark(kind, meaning, looks) {
  return h("span", { class: kind, role: "img", "aria-label": meaning, title: meaning }, looks);
}

/**
 * @param {Api["RoundView"] | null} round
 * @param {Api["SeatView"]} taken
 */
function state(round, { seat, left, called }) {
  if (left) return t("table-left");
  if (round?.closer === seat) return t("table-closed");
  if (called) return t("table-called");
  if (round?.accepted.includes(seat)) return t("table-accepted");
  return round?.deciding && round.turn === seat && t("table-deciding");
}
