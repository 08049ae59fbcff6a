// The table from one side of it. The viewer sits at the bottom, and a spectator behind seat 0.

import { h, stylesheet } from "../core/dom.js";
import { t } from "../core/language.js";
import { middle } from "./middle.js";
import { seat } from "./seat.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Api } from "../core/types.js" */

stylesheet("/web/table/table.css");

/**
 * @param {Api["View"]} view
 * @param {object} [options]
 * @param {readonly (readonly Api["Card"][] | null | undefined)[] | null} [options.hands] Open cards, per seat.
 * @param {(seat: Api["SeatView"]) => Child} [options.seatAction] What to add to a seat.
 * @param {readonly Api["Card"][]} [options.under] Cards that show from under the top one, lowest first.
 * @param {number} [options.laidBy] The seat that laid the top card.
 */
export function tableView(view, { hands, seatAction, under = [], laidBy } = {}) {
  const seats = view.seats.map((taken) =>
    seat(view, taken, hands?.[taken.seat], seatAction?.(taken)),
  );
  const author = view.seats.find(({ seat }) => seat === laidBy)?.player.name;
  const near = view.you?.seat ?? 0;
  const others = [...seats.slice(near + 1), ...seats.slice(0, near)];
  return h(
    "section",
    { class: hands ? "felt open" : "felt", "aria-label": t("table-table") },
    h("div", { class: "far", role: "group", "aria-label": t("table-opponents") }, others),
    view.round ? middle(view.round, view.rules, under, author) : h("div", { class: "middle" }),
    h("div", { class: "near" }, seats[near]),
  );
}
