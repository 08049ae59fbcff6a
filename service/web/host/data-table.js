// The parts of ranked tables: standings, seasons and ratings.

import { h } from "../core/dom.js";
import { language, t } from "../core/language.js";

/** @import { Child } from "../core/dom.js" */

const hundredths = new Intl.NumberFormat(language, {
  minimumFractionDigits: 2,
  maximumFractionDigits: 2,
});

/**
 * Formats a score to two decimal places, so that a column lines up.
 * @param {number} value
 */
export function score(value) {
  return hundredths.format(value);
}

/**
 * @param {string} label
 * @param {[heading: string, className?: string][]} columns
 * @param {HTMLTableSectionElement | HTMLTableRowElement[]} body
 */
export function dataTable(label, columns, body) {
  const headings = columns.map(([text, name]) => h("th", { scope: "col", class: name }, text));
  // Where a row is too wide and `stacks`, the stylesheet puts each heading beside its figure.
  const style = Object.fromEntries(
    columns.map(([text], index) => [`--heading-${index + 1}`, JSON.stringify(text)]),
  );
  return h(
    "table",
    { class: `event-table ${columns.length > 2 ? "stacks" : ""}`, style, "aria-label": label },
    h("thead", null, h("tr", null, headings)),
    Array.isArray(body) ? h("tbody", null, body) : body,
  );
}

/** @param {Child} value */
export function figure(value, className = "") {
  return h("td", { class: `numeric ${className}` }, value);
}

/**
 * Builds a row that begins with a rank and a name. Tapping the name calls `open`.
 * @param {{ id: string, rank: number, name: string, bot: boolean, yours: boolean, notes?: Child }} person
 * @param {() => unknown} open
 * @param {...Child} cells
 */
export function rankedRow({ id, rank, name, bot, yours, notes }, open, ...cells) {
  const props = { type: "button", class: "event-name", "data-key": id, onclick: open };
  return h(
    "tr",
    { class: yours ? "yours" : null },
    h("td", { class: "event-rank" }, rank),
    h(
      "th",
      { scope: "row" },
      h("button", props, name),
      yours && tag(t("host-you"), "highlight"),
      bot && tag(t("host-bot")),
      notes,
    ),
    ...cells,
  );
}

/**
 * @param {string} text
 * @param {"" | "highlight" | "good" | "bad"} [tone]
 */
export function tag(text, tone = "") {
  return h("span", { class: `tag ${tone}` }, text);
}
