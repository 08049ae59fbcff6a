// The fields that choose house rules and the break, for every form that sets up a table.

import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { checkbox, field, select } from "../shell/controls.js";
import { USUAL_BREAK, USUAL_RULES } from "./house-rules.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Api } from "../core/types.js" */

/**
 * Builds the fields, collapsed until they are opened.
 * @param {Api["HouseRules"]} [defaults] A league's.
 * @param {...Child} more
 */
export function houseRuleFields(defaults, ...more) {
  const first = { ...USUAL_RULES, ...defaults };
  const cards = numbers([3, 4, 5, 6], first.starting_cards, String);
  const rounds = numbers([0, 1, 2, 3, 4, 5, 6, 8, 10, 15, 20], first.rounds ?? 0, (count) =>
    count ? String(count) : t("rules-no-limit"),
  );
  const boxes = [
    checkbox(t("rules-eights"), { checked: first.eight_answers_eight }),
    checkbox(t("rules-stops"), { checked: first.stops_stack }),
    checkbox(t("rules-false-alarm"), { checked: first.false_challenge === "draw" }),
    checkbox(t("rules-ranking"), { checked: first.ranking === "after_loss" }),
  ];
  const element = h(
    "details",
    null,
    h("summary", null, t("rules-house")),
    h(
      "div",
      { class: "stack" },
      h(
        "div",
        { class: "pair" },
        field(t("rules-starting-cards"), cards),
        field(t("rules-rounds"), rounds),
      ),
      boxes,
      ...more,
    ),
  );

  /** @returns {Api["RuleChoices"]} */
  function chosen() {
    const [eights, stops, costs, afterLoss] = boxes.map(
      (box) => box.querySelector(":checked") !== null,
    );
    return {
      starting_cards: Number(cards.value),
      rounds: Number(rounds.value) || null,
      eight_answers_eight: eights,
      stops_stack: stops,
      false_challenge: costs ? "draw" : "free",
      ranking: afterLoss ? "after_loss" : "at_deal",
    };
  }

  return { element, chosen };
}

/**
 * Builds the same fields with the break, for a request that takes both.
 * @param {Api["HouseRules"]} [defaults]
 * @param {string} [breakHint]
 */
export function rulesAndBreakFields(defaults, breakHint) {
  const length = numbers([0, 5, 10, 20, 30, 60], USUAL_BREAK, (seconds) =>
    seconds ? `${seconds} s` : t("rules-no-break"),
  );
  const online = h("div", { class: "event-online" }, field(t("rules-break"), length, breakHint));
  const { element, chosen } = houseRuleFields(defaults, online);
  return { element, chosen: () => ({ rules: chosen(), break_seconds: Number(length.value) }) };
}

/**
 * @param {number[]} offered
 * @param {number} first It is offered too.
 * @param {(value: number) => string} label
 */
function numbers(offered, first, label) {
  const values = [...new Set([...offered, first])].sort((a, b) => a - b);
  return select(
    {},
    values.map((value) => [value, label(value)]),
    first,
  );
}
