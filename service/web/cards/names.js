import { w } from "./words.js";

/** @import { Api } from "../core/types.js" */

/** @param {Api["Suit"]} suit */
export function suitName(suit) {
  return w.suits[suit];
}

/** @param {Api["Rank"]} rank */
export function rankName(rank) {
  return w.ranks[rank];
}

/** @param {Api["Card"]} name */
export function cardName(name) {
  const parts = suitAndRank(name);
  return parts ? w.card(parts.suit, parts.rank, w.ranks[parts.rank]) : "Fero";
}

/**
 * Null for Fero, who has neither.
 * @param {Api["Card"]} name
 */
export function suitAndRank(name) {
  const [suit, rank] = /** @type {[Api["Suit"], Api["Rank"]?]} */ (name.split("-"));
  return rank ? { suit, rank } : null;
}
