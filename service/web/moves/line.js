// The line under the hand: what the hand is worth, what the raised card does, or why a move waits.

import { cardName } from "../cards/names.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/language.js";
import { settling } from "../play/taps.js";
import { button } from "../shell/controls.js";
import { announce } from "../shell/notices.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Api } from "../core/types.js" */
/** @import { Cards, Objection, Position } from "./offers.js" */

export function line() {
  const element = h("div", { class: "card-line" });
  let said = "";

  /**
   * Redraws only for new words, so that a screen reader says them once, and a button stays put.
   * @param {HTMLElement} words
   * @param {boolean} aloud
   * @param {Child} [control]
   */
  function say(words, aloud, control) {
    if (words.textContent === said) return;
    said = words.textContent;
    fill(element, h("div", null, words, control));
    if (aloud) announce(said);
  }

  /**
   * @param {Position} position
   * @param {Cards} raised
   */
  function describe(position, raised) {
    const [title, text] = raised.length ? aboutPlay(position, raised) : aboutHand(position);
    element.className = "card-line";
    say(h("p", null, h("b", null, title), " ", text), raised.length > 0);
  }

  /**
   * @param {Objection} objection
   * @param {(() => Promise<void>) | undefined} insist Makes the move all the same.
   * @param {"start" | "end"} side Where its button goes: away from the finger.
   */
  function object(objection, insist, side) {
    const silent = objection === "uncalled" || objection === "call-first";
    const why = h("b", null, t(`moves-objection-${objection}`));
    const label = silent ? t("moves-keep-quiet") : t("moves-cheat");
    element.className = `card-line objection ${side}`;
    say(
      h("p", null, why, insist && !silent && [" ", t("moves-cheat-risk")]),
      true,
      insist && settling(button(label, insist, { class: "button danger", "data-key": "insist" })),
    );
  }

  return { element, describe, object };
}

/** @param {Position} position */
function aboutHand({ you, pack }) {
  return [t("moves-hand-worth", { points: pack.points(you.hand) }), t("moves-points-are-bad")];
}

/**
 * @param {Position} position
 * @param {Cards} cards
 */
function aboutPlay(position, cards) {
  const { you, pack } = position;
  const top = pack.top(cards);
  const points = pack.points(cards);
  const name = cardName(top.card);
  const title =
    cards.length > 1
      ? t("moves-cards-worth", { name, points, count: cards.length })
      : t("moves-card-worth", { name, points });
  const closes = pack.closes(cards, you.hand);
  const sentences = [
    closes ? t("moves-does-close") : top.names && t(`moves-does-name-${top.names}`),
    effectOf(position, cards),
  ];
  return [title, sentences.filter(Boolean).join(" ") || t("moves-does-nothing")];
}

/**
 * Returns the effect of a play in words, under the table's house rules.
 * @param {Position} position
 * @param {Cards} cards
 */
function effectOf({ view: { round, rules }, you, pack }, cards) {
  const top = pack.top(cards);
  const run = cards.map((card) => pack.facts[card]).filter(({ rank }) => rank === top.rank);
  const waiting = round?.turn === you.seat && round.penalty?.rank === top.rank && round.penalty;
  if (run.some(({ effect }) => effect === "reverse")) return t("moves-effect-reverse");
  if (top.effect === "draw_two")
    return t("moves-effect-draw", { count: 2 * run.length + (waiting ? waiting.cards : 0) });
  if (top.effect !== "stop") return top.effect && t(`moves-effect-${top.effect}`);
  const eight = top.rank === "8";
  const answer = !eight ? "ace" : rules.eight_answers_eight ? "eight" : "none";
  const passedOn = waiting && answer !== "none" ? 1 + (waiting.more_stops ?? 0) : 0;
  return t("moves-effect-stop", { count: rules.stops_stack ? run.length + passedOn : 1, answer });
}
