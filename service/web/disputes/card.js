// A dispute with its statements and rulings, wherever it is read.

import { h, stylesheet } from "../core/dom.js";
import { dateTime, t } from "../core/language.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Api } from "../core/types.js" */

stylesheet("/web/disputes/disputes.css");

/**
 * @param {import("./following.js").Dispute} dispute
 * @param {Child} actions
 */
export function disputeCard(dispute, actions) {
  const { status, moment, player, at, reason, statements, rulings } = dispute;
  const names = dispute.game_now.players.map(({ name }) => name);
  const tone = status === "open" ? "tag highlight" : "tag";
  return h(
    "article",
    { class: "stack dispute" },
    h("p", null, h("span", { class: tone }, t(`disputes-status-${status}`))),
    moment && h("p", { class: "moment" }, t("disputes-about", { moment })),
    quotation(player.name, at, reason),
    statements.map((statement) => quotation(statement.player.name, statement.at, statement.text)),
    rulings.map((ruling) => rulingCard(ruling, names)),
    h("div", { class: "row" }, actions),
  );
}

/**
 * Shows a ruling, and whether it still holds.
 * @param {Api["Ruling"]} ruling
 * @param {string[]} names Per seat.
 */
export function rulingCard({ referee, at, verdict, places, reason, replaced, holds }, names) {
  const order = places?.map((place, seat) => `${place}.\u00a0${names[seat]}`).sort();
  const fate = holds ? "holds" : replaced ? "replaced" : "overtaken";
  return h(
    "div",
    { class: holds ? "verdict holds" : "verdict" },
    h(
      "p",
      { class: "row" },
      h(holds ? "strong" : "s", null, t(`disputes-verdict-${verdict}`)),
      h("span", { class: "tag" }, t(`disputes-fate-${fate}`)),
    ),
    order && h("p", null, order.join(", ")),
    quotation(t("disputes-referee", { name: referee.name }), at, reason),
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
    h("blockquote", null, text ?? t("disputes-erased")),
  );
}
