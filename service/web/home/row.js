// A line in Home's list of what is waiting.

import { h } from "../core/dom.js";

/** @import { Child } from "../core/dom.js" */

/**
 * @param {string} title
 * @param {string} detail
 * @param {Child} actions
 * @param {Element | null} [below]
 */
export function row(title, detail, actions, below) {
  return h(
    "li",
    null,
    h("p", null, h("b", null, title), h("span", { class: "soft" }, detail)),
    h("div", { class: "row" }, actions),
    below,
  );
}

/**
 * @param {string} href
 * @param {string} label
 * @param {boolean} urgent
 */
export function linkButton(href, label, urgent) {
  return h(
    "a",
    { href, class: `button small${urgent ? " primary" : ""}`, "data-key": href },
    label,
  );
}
