// Draws cards as SVG, 60 by 92. Suit and rank are at the top left, which stays visible in a fan.

import { h, stylesheet, svg } from "../core/dom.js";
import { t } from "../core/language.js";
import { garland, jester, king, ober, unter } from "./figures.js";
import { cardName, suitAndRank } from "./names.js";
import { BLUE, BROWN, drawn, GREEN, INK, pip, RED, suitMark } from "./pips.js";

/** @import { Child, Props } from "../core/dom.js" */
/** @import { Api } from "../core/types.js" */

await stylesheet(import.meta.resolve("./cards.css"));

const COATS = { hearts: RED, leaves: GREEN, acorns: BROWN, bells: BLUE };

/** @param {Api["Card"]} name */
export function card(name) {
  const parts = suitAndRank(name);
  return blank(
    { role: "img", "aria-label": cardName(name), "data-card": name },
    parts ? [picture(parts.suit, parts.rank), index(parts.suit, parts.rank)].flat() : fero(),
  );
}

export function cardBack() {
  const lattice = [14, 30, 46, 62, 78].flatMap((y) =>
    [16, 30, 44].map((x) => `M${x} ${y - 8}l7 8-7 8-7-8z`),
  );
  return blank({ "aria-hidden": true }, [
    svg("rect", { x: 4, y: 4, width: 52, height: 84, rx: 3, fill: "#8c1f1a" }),
    svg("path", { d: lattice.join(""), fill: "#a8322a", stroke: "#d9915a", "stroke-width": 0.5 }),
    svg("circle", { cx: 30, cy: 46, r: 12, fill: "#f2b134", stroke: "#5e120f" }),
    svg("text", { x: 29.5, y: 52.5, "font-size": 18, "font-style": "italic", fill: INK }, "F"),
  ]);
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
    parts ? [suitMark(parts.suit), t(`cards-index-${parts.rank}`)] : "Fero",
  );
}

/**
 * @param {Props} props
 * @param {Child} face
 */
function blank(props, face) {
  return svg(
    "svg",
    { class: "card", viewBox: "0 0 60 92", ...props },
    svg("rect", { x: 0.4, y: 0.4, width: 59.2, height: 91.2, rx: 5.5, class: "paper" }),
    face,
  );
}

/**
 * @param {Api["Suit"]} suit
 * @param {Api["Rank"]} rank
 */
function index(suit, rank) {
  const letters = t(`cards-index-${rank}`);
  const squeezed = letters.length > 1 && { textLength: 17, lengthAdjust: "spacingAndGlyphs" };
  return [
    svg("text", { x: 11, y: 18, "font-size": 18, fill: INK, ...squeezed }, letters),
    pip(suit, 11, 30, 16),
  ];
}

/**
 * @param {Api["Suit"]} suit
 * @param {Api["Rank"]} rank
 */
function picture(suit, rank) {
  const coat = COATS[suit];
  switch (rank) {
    case "unter":
      return [drawn(unter(coat), "translate(38 23)"), pip(suit, 38, 75, 24)];
    case "ober":
      return [pip(suit, 38, 17, 24), drawn(ober(coat), "translate(38 51)")];
    case "king":
      return [drawn(king(coat), "translate(35 41)"), pip(suit, 50, 11, 13)];
    case "ace":
      return [drawn(garland, "translate(31 58) scale(.98)"), pip(suit, 31, 56, 33)];
    default:
      return [
        svg("rect", { x: 21, y: 3, width: 36, height: 86, rx: 3.5, fill: "#f3e7c6" }),
        ...pips(suit, Number(rank)),
      ];
  }
}

/**
 * Lays out a number card's pips in two columns, with an odd one above them.
 * @param {Api["Suit"]} suit
 * @param {number} count
 */
function pips(suit, count) {
  const rows = Math.ceil(count / 2);
  const odd = count % 2;
  return Array.from({ length: count }, (_, n) => {
    const y = 13 + (66 * Math.floor((n + odd) / 2)) / (rows - 1);
    return pip(suit, odd && n === 0 ? 39 : 30.5 + 17 * (n % 2), y, 14);
  });
}

function fero() {
  return [
    drawn(jester, "translate(36 47) scale(1.1)"),
    ...[..."FERO"].map((letter, n) =>
      svg("text", { x: 9, y: 15 + 12 * n, "font-size": 13, fill: n % 2 ? INK : RED }, letter),
    ),
  ];
}
