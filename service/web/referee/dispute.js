// A dispute with its statements, in the queue or under a replay.

import { h, stylesheet } from "../core/dom.js";
import { dateTime, t } from "../core/language.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Api } from "../core/types.js" */

await stylesheet(import.meta.resolve("./referee.css"));

/**
 * @param {Api["Dispute"]} dispute
 * @param {Child} pointer The way to its moment.
 * @param {Child} actions
 */
export function disputeCard({ status, player, at, reason, statements }, pointer, actions) {
  return h(
    "article",
    { class: "stack dispute" },
    h("p", { class: "row" }, h("span", { class: "tag" }, t(`referee-status-${status}`)), pointer),
    quotation(player.name, at, reason),
    statements.map((statement) => quotation(statement.player.name, statement.at, statement.text)),
    h("div", { class: "row" }, actions),
  );
}

/**
 * @param {string} author
 * @param {string} at
 * @param {string | null} text
 */
export function quotation(author, at, text) {
  return h(
    "figure",
    { class: "quotation" },
    h("figcaption", null, h("b", null, author), " ", h("small", { class: "soft" }, dateTime(at))),
    h("blockquote", null, text ?? t("referee-erased")),
  );
}
