// Cards and suits as elements of a page.

import { h, stylesheet, svg } from "../core/dom.js";
import { t } from "../core/language.js";
import { back, face, suitAndRank } from "./faces.js";
import { cardName } from "./names.js";
import { pip } from "./pips.js";

/** @import { Props } from "../core/dom.js" */
/** @import { Api } from "../core/types.js" */
/** @import { Shape } from "./pips.js" */

stylesheet("/web/cards/cards.css");

/** @param {Api["Card"]} name */
export function card(name) {
  const props = { class: "card", role: "img", "aria-label": cardName(name), "data-card": name };
  return element(face(name, lettersOf), props);
}

export function cardBack() {
  return element(back(), { class: "card", "aria-hidden": true });
}

/**
 * Draws a card small enough to stand in a line of text.
 * @param {Api["Card"]} name
 */
export function cardChip(name) {
  const parts = suitAndRank(name);
  return h(
    "span",
    { class: "card-chip", role: "img", "aria-label": cardName(name) },
    parts ? [suitMark(parts.suit), lettersOf(parts.rank)] : "Fero",
  );
}

/**
 * Draws one pip, to show beside the suit's name.
 * @param {Api["Suit"]} suit
 */
export function suitMark(suit) {
  return svg(
    "svg",
    { class: "suit-mark", viewBox: "-11 -11 22 22", "aria-hidden": true },
    element(pip(suit, 0, 0, 20)),
  );
}

/** @param {Api["Rank"]} rank */
function lettersOf(rank) {
  return t(`cards-index-${rank}`);
}

/**
 * @param {Shape} shape
 * @param {Props} [props]
 * @returns {SVGElement}
 */
function element({ tag, attributes, children }, props) {
  const inside = children.map((child) => (typeof child === "string" ? child : element(child)));
  return svg(tag, { ...attributes, ...props }, inside);
}
