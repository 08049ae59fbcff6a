// A dispute with its statements, and a ruling, in the queue or under a replay.

import { h, stylesheet } from "../core/dom.js";
import { dateTime, t } from "../core/language.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Api } from "../core/types.js" */

stylesheet("/web/referee/referee.css");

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
 * @param {Api["Ruling"]} ruling
 * @param {{ seats: Pick<Api["SeatView"], "player">[] }} view
 * @param {Child} [pointer]
 */
export function rulingItem({ referee, at, verdict, places, reason, replaced }, { seats }, pointer) {
  const order = places
    ?.map((place, seat) => `${place}. ${seats[seat].player.name}`)
    .toSorted()
    .join(", ");
  return h(
    "li",
    { class: "stack" },
    h(
      "p",
      { class: "row" },
      h(replaced ? "s" : "strong", null, t(`replay-verdict-${verdict}`)),
      replaced && h("span", { class: "tag" }, t("replay-replaced")),
      pointer,
    ),
    order && h("p", { class: "soft" }, order),
    quotation(t("replay-ruling", { name: referee.name }), at, reason),
  );
}

/**
 * @param {string} author
 * @param {string} at
 * @param {string | null} text
 */
function quotation(author, at, text) {
  return h(
    "figure",
    { class: "quotation" },
    h("figcaption", null, h("b", null, author), " ", h("small", { class: "soft" }, dateTime(at))),
    h("blockquote", null, text ?? t("referee-erased")),
  );
}
