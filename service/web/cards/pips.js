// The four suits, each in a square of 20 about the origin. Their outlines alone tell them apart.

/** @import { Api } from "../core/types.js" */
/** @typedef {readonly (readonly [fill: string, path: string])[]} Drawing */
/**
 * An SVG element as plain data.
 * @typedef {object} Shape
 * @property {keyof SVGElementTagNameMap} tag
 * @property {Record<string, string | number | undefined>} attributes
 * @property {(Shape | string)[]} children
 */

export const INK = "#2a1f16";
export const RED = "#cf2a23";
export const GREEN = "#23803f";
export const GOLD = "#f4b82e";
export const BLUE = "#2a5f9e";
export const BROWN = "#8a4f1d";

/** @type {Record<Api["Suit"], Drawing>} */
const PIPS = {
  hearts: [
    [RED, "M0 9.5C-13 0-10.5-8.5-5-8.5-2-8.5 0-6.5 0-4z"],
    ["#a51a17", "M0 9.5C13 0 10.5-8.5 5-8.5 2-8.5 0-6.5 0-4z"],
  ],
  leaves: [
    [GREEN, "M-.7 3h1.4q0 5 2.5 7h-2.8q-1.1-3-1.1-7z"],
    ["#7dbb4a", "M0-10.5C-2-6-9-4-9 1.5-9 6.5-3 7.5 0 4z"],
    [GREEN, "M0-10.5C2-6 9-4 9 1.5 9 6.5 3 7.5 0 4z"],
    ["none", "M0 2-5-.5M0-1.5-3-3.5M0 2 5-.5M0-1.5 3-3.5"],
  ],
  acorns: [
    [BROWN, "M-1 6h2v4.2h-2z"],
    ["#e9a247", "M0-10.5C-4-9-5.5-5-5 1H0z"],
    ["#c0742a", "M0-10.5C4-9 5.5-5 5 1H0z"],
    ["#5b3413", "M-6.8.5Q0-1.8 6.8.5 6.8 7.2 0 7.2T-6.8.5z"],
  ],
  bells: [
    [RED, "M-2.2 7.8a2.2 2.2 0 1 0 4.4 0z"],
    [GOLD, "M-8.6-1a8.6 8.6 0 1 1 17.2 0 8.6 8.6 0 1 1-17.2 0z"],
    [BLUE, "M-8.4-3Q0-1 8.4-3q.4 2 0 4Q0 3-8.4 1q-.4-2 0-4z"],
    ["none", "M0 4.5v3M-5-5.5q1.5-2 3.5-2.2"],
  ],
};

/** @type {(x: number, y: number, wide: number, high?: number) => string} */
export const oval = (x, y, wide, high = wide) =>
  `M${x - wide} ${y}a${wide} ${high} 0 1 1 ${2 * wide} 0a${wide} ${high} 0 1 1 ${-2 * wide} 0z`;

/** @type {(tag: Shape["tag"], attributes: Shape["attributes"], ...children: Shape["children"]) => Shape} */
export const shape = (tag, attributes, ...children) => ({ tag, attributes, children });

/**
 * @param {Drawing} drawing
 * @param {string} transform
 */
export function drawn(drawing, transform) {
  return shape(
    "g",
    { transform, stroke: INK, "stroke-width": 0.7, "stroke-linejoin": "round" },
    ...drawing.map(([fill, d]) => shape("path", { fill, d })),
  );
}

/**
 * @param {Api["Suit"]} suit
 * @param {number} x
 * @param {number} y
 * @param {number} size
 */
export function pip(suit, x, y, size) {
  return drawn(PIPS[suit], `translate(${x} ${y}) scale(${size / 20})`);
}
