// The cards' drawings, 60 by 92. Suit and rank are at the top left, which stays visible in a fan.
// They need no DOM, since `npm run cards` also makes the server's pictures from them.

import { garland, jester, king, ober, unter } from "./figures.js";
import { BLUE, BROWN, drawn, GREEN, INK, pip, RED, shape } from "./pips.js";

/** @import { Api } from "../core/types.js" */
/** @import { Shape } from "./pips.js" */

const COATS = { hearts: RED, leaves: GREEN, acorns: BROWN, bells: BLUE };
const LETTERING = {
  "font-family": "'Iowan Old Style', 'Palatino Linotype', Palatino, Georgia, 'Noto Serif', serif",
  "font-weight": 700,
  "text-anchor": "middle",
};

/**
 * @param {Api["Card"]} name
 * @param {(rank: Api["Rank"]) => string} lettersOf Gives what stands for a rank in the corner.
 */
export function face(name, lettersOf) {
  const parts = suitAndRank(name);
  if (!parts) return blank(fero());
  return blank([...picture(parts.suit, parts.rank), ...index(parts.suit, lettersOf(parts.rank))]);
}

export function back() {
  const lattice = [14, 30, 46, 62, 78].flatMap((y) =>
    [16, 30, 44].map((x) => `M${x} ${y - 8}l7 8-7 8-7-8z`),
  );
  return blank([
    shape("rect", { x: 4, y: 4, width: 52, height: 84, rx: 3, fill: "#8c1f1a" }),
    shape("path", { d: lattice.join(""), fill: "#a8322a", stroke: "#d9915a", "stroke-width": 0.5 }),
    shape("circle", { cx: 30, cy: 46, r: 12, fill: "#f2b134", stroke: "#5e120f" }),
    shape("text", { x: 29.5, y: 52.5, "font-size": 18, "font-style": "italic", fill: INK }, "F"),
  ]);
}

/**
 * Splits a card's name into its suit and rank. Returns null for Fero, who has neither.
 * @param {Api["Card"]} name
 */
export function suitAndRank(name) {
  const [suit, rank] = /** @type {[Api["Suit"], Api["Rank"]?]} */ (name.split("-"));
  return rank ? { suit, rank } : null;
}

/** @param {Shape[]} shapes */
function blank(shapes) {
  const paper = { fill: "#fffaec", stroke: "#8f7c5c", "stroke-width": 0.8 };
  return shape(
    "svg",
    { viewBox: "0 0 60 92", ...LETTERING },
    shape("rect", { x: 0.4, y: 0.4, width: 59.2, height: 91.2, rx: 5.5, ...paper }),
    ...shapes,
  );
}

/**
 * @param {Api["Suit"]} suit
 * @param {string} letters
 */
function index(suit, letters) {
  const squeezed = letters.length > 1 && { textLength: 17, lengthAdjust: "spacingAndGlyphs" };
  return [
    shape("text", { x: 11, y: 18, "font-size": 18, fill: INK, ...squeezed }, letters),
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
        shape("rect", { x: 21, y: 3, width: 36, height: 86, rx: 3.5, fill: "#f3e7c6" }),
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
      shape("text", { x: 9, y: 15 + 12 * n, "font-size": 13, fill: n % 2 ? INK : RED }, letter),
    ),
  ];
}
