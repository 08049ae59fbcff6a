// A table's chairs before the start: who sits in them, and how many are free.

import { h, stylesheet } from "../core/dom.js";
import { t } from "../core/language.js";
import { person } from "../endings/people.js";
import { botLabel } from "../table/seat.js";

/** @import { Api } from "../core/types.js" */
/** @import { Table } from "../endings/people.js" */

stylesheet("/web/waiting/waiting.css");

/**
 * @param {Table & { seats: readonly Partial<Api["SeatView"]>[] }} table
 * @param {number} free
 */
export function chairs(table, free) {
  /** @param {Partial<Api["SeatView"]>} taken */
  const tags = ({ bot, level, ready }) =>
    [bot && botLabel({ level }), ready === false && t("waiting-not-here")].map(
      (text) => text && h("span", { class: "tag" }, text),
    );
  return h(
    "ol",
    { class: "list chairs" },
    table.seats.map((taken) => h("li", null, person(table, taken.seat), tags(taken))),
    Array.from({ length: free }, () => h("li", { class: "free soft" }, t("waiting-free-seat"))),
  );
}
