import { t } from "../core/language.js";

/** @import { Api } from "../core/types.js" */

/** @param {Api["Suit"]} suit */
export function suitName(suit) {
  return t(`cards-suit-${suit}`);
}

/** @param {Api["Rank"]} rank */
export function rankName(rank) {
  return t(`cards-rank-${rank}`);
}

/** @param {Api["Card"]} name */
export function cardName(name) {
  return t(`cards-name-${name}`);
}
