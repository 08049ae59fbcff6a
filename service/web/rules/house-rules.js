// The tags for a table's house rules, each a link to its rule.

import { h } from "../core/dom.js";
import { t } from "../core/language.js";

/** @import { Api } from "../core/types.js" */

/** @type {Required<Api["HouseRules"]>} */
export const USUAL_RULES = {
  starting_cards: 5,
  rounds: null,
  eight_answers_eight: false,
  stops_stack: false,
  false_challenge: "free",
  ranking: "at_deal",
};
export const USUAL_BREAK = 10;
export const LONGEST_BREAK = 60;

/**
 * Returns a tag for each rule that differs from the usual.
 * @param {Api["HouseRules"]} rules
 * @param {{ break_seconds: number, pause_seconds: number }} [timing] Of a table that is online.
 */
export function houseRuleTags(rules, timing) {
  const { starting_cards: count, rounds, ...rest } = { ...USUAL_RULES, ...rules };
  const usualBreak = timing?.pause_seconds ? USUAL_BREAK : 0;
  const seconds = timing?.break_seconds ?? usualBreak;
  const texts = {
    H1: count !== USUAL_RULES.starting_cards && t("rules-tag-starting-cards", { count }),
    H2: rounds && t("rules-tag-rounds", { count: rounds }),
    H3: rest.eight_answers_eight && t("rules-tag-eights"),
    H4: rest.stops_stack && t("rules-tag-stops"),
    H5: rest.false_challenge === "draw" && t("rules-tag-false-alarm"),
    H6: rest.ranking === "after_loss" && t("rules-tag-ranking"),
    T6: seconds !== usualBreak && t("rules-tag-break", { seconds }),
  };
  return Object.entries(texts).flatMap(([rule, text]) =>
    text
      ? h("a", { class: "tag house-rule", href: `#/rules?rule=${rule}`, "data-cites": rule }, text)
      : [],
  );
}

/**
 * Returns those tags in a row of their own, or null if all is as usual.
 * @param {Parameters<typeof houseRuleTags>} table
 */
export function houseRules(...table) {
  const tags = houseRuleTags(...table);
  const props = { class: "row terms house-rules", role: "group", "aria-label": t("rules-house") };
  return tags.length ? h("div", props, tags) : null;
}

/**
 * Returns the row for a tournament. With real cards, there is no break.
 * @param {Api["TournamentDetails"]} tournament
 */
export function tournamentRules(tournament) {
  return houseRules(tournament.rules, tournament.venue === "online" ? tournament : undefined);
}
