// The home screen's heading, with a fan of cards.

import { card } from "../cards/card.js";
import { h, stylesheet } from "../core/dom.js";

/** @import { Api } from "../core/types.js" */

stylesheet("/web/home/home.css");

/** @type {Api["Card"][]} */
const FAN = ["bells-7", "acorns-unter", "leaves-king", "hearts-ober", "fero"];

/**
 * @param {string} motto
 * @param {string} [pitch]
 */
export function banner(motto, pitch) {
  const fan = FAN.map((name, n) => h("span", { style: { "--turn": n - 2 } }, card(name)));
  return h(
    "div",
    { class: "door-sign" },
    h("div", { class: "fan", "aria-hidden": true }, fan),
    h("h1", null, motto),
    pitch && h("p", null, pitch),
  );
}
