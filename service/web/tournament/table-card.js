// One table: who sits there, how it came out, and what the staff can do about it.

import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { score, tag } from "../host/data-table.js";
import { button } from "../shell/controls.js";
import { whileHeld } from "../shell/double-taps.js";
import { untilShown } from "./following.js";
import { distinctReports, finishingOrder, inOrder } from "./orders.js";
import { confirmReport, editResult, reportLine } from "./results.js";
import { playedLine } from "./schedule.js";

/** @import { Api } from "../core/types.js" */
/** @typedef {{ table: Api["TableView"], read: number, you: string | null, staff: boolean, open: boolean }} Card */

/**
 * @param {import("./following.js").FollowedTournament} followed
 * @param {Card} card `open` is for a tournament whose games anyone may watch.
 * @param {HTMLElement} cards All of them, which move when a report is confirmed.
 */
export function tableCard(followed, { table, read, you, staff, open }, cards) {
  const { result, game } = table;
  const yours = table.entrants.some((entrant) => entrant === you);
  const props = { class: "button small", "data-key": table.id };

  function action() {
    // Nobody corrects their own walkover, and a game that was played takes a dispute.
    if (staff && (!game || (result?.walkover && !yours))) {
      const tone = result || table.reports.length ? {} : { class: "button small primary" };
      const label = result ? t("tournament-correct") : t("tournament-enter-result");
      return button(label, () => editResult(followed, table), { ...props, ...tone });
    }
    if (!game || !(open || staff || yours)) return null;
    if (yours && !result) return h("a", { ...props, href: `#/game/${game}` }, t("tournament-play"));
    const watch = staff ? t("tournament-watch-or-pause") : t("tournament-watch");
    return h("a", { ...props, href: `#/game/${game}` }, result ? t("tournament-see-game") : watch);
  }

  /** @param {import("./orders.js").Version} report */
  function confirm(report) {
    const send = () => confirmReport(followed, { ...table, seq: read }, report);
    return whileHeld(cards, () => untilShown(followed, send));
  }

  const reports = result ? [] : distinctReports(table);
  return h(
    "section",
    { class: "panel table-card", "aria-label": t("tournament-table", { table: table.number }) },
    h("header", null, h("h2", null, t("tournament-table", { table: table.number })), action()),
    seats(table, you),
    playedLine(result),
    result?.void && h("p", { class: "soft" }, t("tournament-voided")),
    result?.walkover && h("small", { class: "soft" }, t("undo-walkover")),
    result?.source === "clock" && h("small", { class: "soft" }, t("undo-timed-out")),
    result?.own_table && h("small", { class: "soft" }, t("tournament-own-table")),
    reports.length > 1 && h("p", { class: "refusal" }, t("tournament-reports-differ")),
    reports.map((report) => reportLine(table, report, staff && (() => confirm(report)))),
  );
}

/**
 * Returns a function that gives the `seq` at which a table's reports count as read: its own, unless
 * they have changed since they were first shown. So a report cannot change under a finger.
 */
export function reportsRead() {
  /** @type {Map<string, { orders: string, seq: number }>} */
  const first = new Map();
  return (/** @type {Api["TableView"]} */ table) => {
    const orders = distinctReports(table)
      .map(({ places }) => finishingOrder(table, places))
      .join();
    const read = first.get(table.id);
    if (read?.orders && orders && read.orders !== orders) return read.seq;
    first.set(table.id, { orders, seq: table.seq });
    return table.seq;
  };
}

/**
 * Lists a table's players: in seat order, or in finishing order once it has a result.
 * @param {Api["TableView"]} table
 * @param {string | null} [you]
 */
export function seats(table, you) {
  const { result } = table;
  const lines = inOrder(table, result?.places ?? {}).map(({ entrant, name, place }) =>
    h(
      "li",
      { class: entrant === you ? "yours" : null },
      result && h("span", { class: "place", "data-place": place }, place ?? "–"),
      h("span", { class: "seat-name" }, name),
      result?.left.includes(entrant) && tag(t("tournament-left")),
      result?.absent.includes(entrant) && tag(t("tournament-absent")),
      result && place && h("span", { class: "seat-points" }, score(result.points[entrant])),
    ),
  );
  return h("ol", { class: "table-seats" }, lines);
}
