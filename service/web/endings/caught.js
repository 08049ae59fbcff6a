// An upheld challenge: what was demanded, what was done in its place, and what that costs.

import { card, cardBack, suitMark } from "../cards/card.js";
import { rankName, suitName } from "../cards/names.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { person, scoreChange } from "./people.js";

/** @import { Api } from "../core/types.js" */
/** @typedef {NonNullable<Api["ChallengeMade"]["fault"]>} Fault */

/**
 * @param {Api["ChallengeMade"]} challenge
 * @param {Api["View"]} view
 */
export function caught({ seat, against, fault, rule, evidence, scores, text }, view) {
  if (!fault || !evidence || !scores) return h("p", { class: "gist" }, text);
  const [catcher, who, onTurn] = [seat, against, evidence.turn].map(
    (each) => view.seats[each].player.name,
  );
  const laid = evidence.cards.map(card);
  const exhibits =
    fault === "missed_call"
      ? [
          exhibit(t("endings-held-one", { who }), [cardBack()], "wrong"),
          exhibit(t("endings-then-laid", { who: onTurn }), laid),
        ]
      : [
          exhibit(t("endings-on-the-pile"), [card(evidence.top)]),
          laid.length
            ? exhibit(t("endings-laid", { who }), laid, "wrong")
            : exhibit(t("endings-drew", { who }), [cardBack()], "wrong"),
        ];
  const count = scores.before[against] - scores.after[against];
  return h(
    "div",
    { class: "stack caught" },
    h(
      "p",
      { class: "gist" },
      h("b", null, t("endings-catches", { catcher, who })),
      " ",
      t(`endings-fault-${fault}`),
    ),
    h("div", { class: "exhibits" }, exhibits),
    h("p", { class: "demanded" }, t("endings-demanded"), " ", demanded(fault, evidence, onTurn)),
    h(
      "p",
      null,
      t("endings-loses", { who, count }),
      " ",
      h("a", { href: `#/rules?rule=${rule}` }, t("endings-rule")),
    ),
    h("h3", { class: "score-heading" }, t("endings-starting-cards")),
    h(
      "ul",
      { class: "round-scores" },
      view.seats
        .filter(({ seat }) => scores.before[seat])
        .map(({ seat }) =>
          h(
            "li",
            { class: seat === against ? "loser" : null },
            person(view, seat),
            scoreChange(scores, seat),
          ),
        ),
    ),
  );
}

/**
 * @param {string} caption
 * @param {Element[]} cards
 * @param {"wrong"} [mark]
 */
function exhibit(caption, cards, mark) {
  return h(
    "figure",
    { class: mark },
    h("figcaption", null, caption),
    h(
      "div",
      null,
      cards.map((each) => h("span", null, each)),
    ),
  );
}

/**
 * Says what the player should have done.
 * @param {Fault} fault
 * @param {Api["Evidence"]} evidence
 * @param {string} who The player who was on turn.
 */
function demanded(fault, { demand: { suit, rank }, penalty }, who) {
  switch (fault) {
    case "does_not_fit": {
      const either = [suit && suitName(suit), rank && rankName(rank)].filter(Boolean);
      return h("b", null, suit && [suitMark(suit), " "], either.join(` ${t("table-or")} `));
    }
    case "ignored_penalty": {
      const count = penalty?.cards;
      return h("b", null, count ? t("endings-due-draw", { count }) : t("endings-due-stand"));
    }
    case "out_of_turn":
    case "did_not_wait":
      return h("b", null, t(`endings-due-${fault}`, { who }));
    default:
      return h("b", null, t(`endings-due-${fault}`));
  }
}
