// The line under the hand: what the hand is worth, what a card does, or why a move waits.

import { cardName } from "../cards/names.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/language.js";
import { settling } from "../play/taps.js";
import { button } from "../shell/controls.js";
import { announce } from "../shell/notices.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Api } from "../core/types.js" */
/** @import { Cards, Objection, Offers, Position } from "./offers.js" */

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
   * @param {Offers} offered
   * @param {{ pile?: boolean, passed?: boolean }} asked Whether the player has asked about the top
   *   of the pile, and whether their hand was passed to them since they last moved.
   */
  function describe(position, offered, { pile, passed }) {
    const { raised, main } = offered;
    const top = pile && position.view.round?.top;
    const [title, text] = raised.length
      ? aboutPlay(position, raised, main.objection === "misfit")
      : top
        ? aboutCard(position, top)
        : aboutHand(position, offered, passed);
    element.className = "card-line";
    say(h("p", null, h("b", null, title), " ", text), raised.length > 0 || Boolean(top));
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

/**
 * Says what the hand is worth, and whatever about it would most puzzle a newcomer.
 * @param {Position} position
 * @param {Offers} offered
 * @param {boolean} [passed]
 */
function aboutHand({ view: { round }, you, pack }, { fit }, passed) {
  if (round?.closer === you.seat) return [t("moves-you-are-safe"), t("moves-others-count")];
  if (passed) return [t("moves-new-hand"), t("moves-hands-passed")];
  const worth = t("moves-hand-worth", { points: pack.points(you.hand) });
  const wild = fit
    ?.map((card) => pack.facts[card])
    .find(
      ({ suit, rank }) => !rank || (suit !== round?.demand.suit && rank !== round?.demand.rank),
    );
  if (wild && !round?.penalty) return [worth, t("moves-wild", { rank: wild.rank ?? "fero" })];
  return [worth, t("moves-points-are-bad")];
}

/**
 * Says what a card does, apart from this hand and this turn.
 * @param {Position} position
 * @param {Api["Card"]} card
 */
function aboutCard({ view, you, ...rest }, card) {
  return aboutPlay({ ...rest, view: { ...view, round: null }, you: { ...you, hand: [] } }, [card]);
}

/**
 * @param {Position} position
 * @param {Cards} cards
 * @param {boolean} [misfit]
 */
function aboutPlay(position, cards, misfit) {
  const { you, pack } = position;
  const top = pack.top(cards);
  const points = pack.points(cards);
  const name = cardName(top.card);
  const title =
    cards.length > 1
      ? t("moves-cards-worth", { name, points, count: cards.length })
      : t("moves-card-worth", { name, points });
  if (misfit && top.closes) return [title, t("moves-ober-barred")];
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
  if (top.effect === "draw_two") {
    const count = Math.min(pack.mostToDraw, 2 * run.length + (waiting ? waiting.cards : 0));
    return t("moves-effect-draw", { count });
  }
  if (top.effect !== "stop") return top.effect && t(`moves-effect-${top.effect}`);
  const eight = top.rank === "8";
  const answer = !eight ? "ace" : rules.eight_answers_eight ? "eight" : "none";
  const passedOn = waiting && answer !== "none" ? 1 + (waiting.more_stops ?? 0) : 0;
  return t("moves-effect-stop", { count: rules.stops_stack ? run.length + passedOn : 1, answer });
}
