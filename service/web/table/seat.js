// One player, as the others see them.

import { card } from "../cards/card.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { face } from "./face.js";
import { score } from "./score.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Api } from "../core/types.js" */
/** @import { Deed } from "./deeds.js" */

/**
 * @param {Api["View"]} view
 * @param {Api["SeatView"]} taken
 * @param {object} shown
 * @param {readonly Api["Card"][] | null} [shown.hand] Their cards, if those are open.
 * @param {Deed} [shown.deed]
 * @param {boolean} [shown.justMoved]
 * @param {Element} [shown.clock] It goes round the face, if the turn is theirs.
 * @param {Child} [shown.action]
 */
export function seat(
  { round, you, seats, rules },
  taken,
  { hand, deed, justMoved, clock, action },
) {
  const { name } = taken.player;
  const onTurn = round?.turn === taken.seat;
  const states = [onTurn && "on-turn", justMoved && "just-moved", taken.left && "left"];
  return h(
    "div",
    {
      class: ["seat", ...states].filter(Boolean).join(" "),
      style: { "--cards": hand?.length ?? 0 },
      role: "group",
      "aria-label": you?.seat === taken.seat ? `${name} (${t("table-you")})` : name,
      "data-seat": taken.seat,
    },
    h(
      "span",
      { class: "portrait" },
      onTurn && clock,
      face(taken.player, seats),
      round?.dealer === taken.seat && mark("dealer", t("table-dealer"), t("table-dealer-mark")),
      round && !taken.left && holding(taken.cards),
    ),
    h(
      "span",
      { class: "plate" },
      h("b", { class: "name", title: name }, name),
      onTurn && h("span", { class: "unseen" }, t("table-on-turn")),
      taken.bot && h("span", { class: "bot" }, botLabel(taken)),
      !taken.left && score(taken.starting_cards, rules.starting_cards ?? 0),
    ),
    speech(round, taken, deed),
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
 * Returns a house bot's level, or says that the bot is somebody else's.
 * @param {{ level?: Api["SeatView"]["level"] }} taken
 */
export function botLabel({ level }) {
  return level ? `${t("table-bot")} · ${t(`table-level-${level}`)}` : t("table-outside-bot");
}

/**
 * Draws a hand from behind, with the number of its cards.
 * @param {number} count
 */
function holding(count) {
  const kind = ["holding none", "holding"][count] ?? "holding several";
  return mark(kind, t("table-in-hand", { count }), h("b", null, count));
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
 * Draws a bubble with the state that the player is in or else, until their next turn, their deed.
 * @param {Api["RoundView"] | null} round
 * @param {Api["SeatView"]} taken
 * @param {Deed} [deed]
 */
function speech(round, { seat, left, called, on_clock }, deed) {
  const onTurn = round?.turn === seat;
  /** @type {(words: string, tone?: string) => HTMLElement} */
  const says = (words, tone = "") =>
    h("span", { class: `says ${tone}${deed?.fresh ? " fresh" : ""}` }, words);
  if (left) return says(t("table-left"));
  if (round?.closer === seat) return says(t("table-closed"), "loud");
  if (round?.accepted.includes(seat)) return says(t("table-accepted"));
  if (called) return says(t("table-called"), "loud");
  if (round?.deciding && onTurn) return says(t("table-deciding"));
  if (on_clock) return says(t("table-on-clock"), "grave");
  return deed?.words && (deed.fresh || !onTurn) && says(deed.words);
}
