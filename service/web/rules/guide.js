// The short guide to the game, in pictures.

import { card, cardBack, suitMark } from "../cards/card.js";
import { suitName } from "../cards/names.js";
import { h, stylesheet } from "../core/dom.js";
import { t } from "../core/language.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Api } from "../core/types.js" */
/**
 * @typedef {"points" | "ober" | "score" | "rychlik" | "seven" | "stop"
 *   | "naming" | "king" | "nine" | "fero" | "last-card" | "doubling" | "cheat"} Subject
 */

stylesheet("/web/rules/guide.css");

/** @type {Api["Card"][]} A card at each price, where the numbers stand for themselves. */
const PRICED = [
  "bells-unter",
  "acorns-king",
  "leaves-10",
  "bells-ace",
  "leaves-ober",
  "hearts-ober",
  "hearts-8",
];

/** Returns the three things that a newcomer must know first. */
export function goal() {
  return points([
    ["points", fan("bells-ace", "hearts-8")],
    ["ober", fan("leaves-ober")],
    ["score", fanOf(Array.from({ length: 5 }, cardBack))],
  ]);
}

/**
 * Returns the guide's panels.
 * @param {import("../play/pack.js").Pack} pack
 */
export function guide(pack) {
  const suits = pack.suits.map((suit) => h("span", null, suitMark(suit), suitName(suit)));
  const prices = PRICED.map((name) => captioned(name, String(pack.facts[name].points)));
  return [
    panel(t("rules-guide-goal"), goal()),
    panel(
      t("rules-guide-turn"),
      h("p", { class: "suits" }, suits),
      h(
        "div",
        { class: "example" },
        captioned("hearts-10", t("rules-guide-on-pile")),
        captioned("hearts-king", t("rules-guide-same-suit"), "fits"),
        captioned("acorns-10", t("rules-guide-same-rank"), "fits"),
        captioned("bells-9", t("rules-guide-no-fit"), "misfit"),
      ),
      h("p", null, t("rules-guide-lay-or-draw")),
      points([["rychlik", fan("hearts-10", "acorns-10", "bells-10")]]),
    ),
    panel(
      t("rules-guide-special"),
      points([
        ["seven", fan("bells-7")],
        ["stop", fan("leaves-8", "acorns-ace")],
        ["naming", fan("bells-unter", "acorns-ober")],
        ["king", fan("leaves-king")],
        ["nine", fan("acorns-9")],
        ["fero", fan("fero")],
      ]),
    ),
    panel(
      t("rules-guide-ending"),
      points([["last-card", fanOf([cardBack()])]]),
      h("p", null, h("b", null, t("rules-guide-count")), " ", t("rules-guide-prices")),
      h("div", { class: "price-list" }, prices),
      points([
        ["doubling", fan("hearts-ober")],
        ["cheat", fan("acorns-10", "hearts-king")],
      ]),
    ),
  ];
}

/**
 * @param {string} title
 * @param {...Child} children
 */
function panel(title, ...children) {
  return h("section", { class: "panel stack" }, h("h2", null, title), ...children);
}

/** @param {[Subject, picture: HTMLElement][]} subjects */
function points(subjects) {
  return h(
    "ul",
    { class: "pictured" },
    subjects.map(([subject, picture]) =>
      h(
        "li",
        null,
        picture,
        h("p", null, h("b", null, t(`rules-point-${subject}`)), " ", t(`rules-about-${subject}`)),
      ),
    ),
  );
}

/** @param {...Api["Card"]} cards */
function fan(...cards) {
  return fanOf(cards.map(card));
}

/** @param {SVGElement[]} drawings */
function fanOf(drawings) {
  return h(
    "div",
    { class: "fan" },
    drawings.map((drawing) => h("span", null, drawing)),
  );
}

/**
 * @param {Api["Card"]} name
 * @param {string} caption
 * @param {"fits" | "misfit"} [verdict]
 */
function captioned(name, caption, verdict) {
  return h("figure", { class: verdict }, card(name), h("figcaption", null, caption));
}
