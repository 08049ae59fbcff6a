// The table from one side of it. A player sits at the bottom, and a watcher has no seat.

import { h, stylesheet } from "../core/dom.js";
import { t } from "../core/language.js";
import { lastDeeds } from "./deeds.js";
import { middle } from "./middle.js";
import { seat } from "./seat.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Api } from "../core/types.js" */
/** @import { Event } from "./deeds.js" */

stylesheet("/web/table/table.css");

/**
 * @param {Api["View"]} view
 * @param {object} [options]
 * @param {readonly (readonly Api["Card"][] | null | undefined)[] | null} [options.hands] Open cards, per seat.
 * @param {(seat: Api["SeatView"]) => Child} [options.seatAction] What to add to a seat.
 * @param {readonly Api["Card"][]} [options.under] Cards that show from under the top one, lowest first.
 * @param {number} [options.laidBy] The seat that laid the top card.
 * @param {readonly Event[]} [options.events] The latest, from which the seats say what they did.
 * @param {Element} [options.clock] For the seat on turn.
 * @param {Parameters<typeof middle>[4]} [options.taps] What a tap on the stock or the pile does.
 */
export function tableView(view, options = {}) {
  const { hands, seatAction, under = [], laidBy, events = [], clock, taps } = options;
  const { deeds, mover } = lastDeeds(events);
  const seats = view.seats.map((taken) =>
    seat(view, taken, {
      hand: hands?.[taken.seat],
      deed: deeds.get(taken.seat),
      justMoved: mover === taken.seat,
      clock,
      action: seatAction?.(taken),
    }),
  );
  const author = view.seats.find(({ seat }) => seat === laidBy)?.player.name;
  const own = view.you?.seat;
  const others = own === undefined ? seats : [...seats.slice(own + 1), ...seats.slice(0, own)];
  return h(
    "section",
    { class: hands ? "felt open" : "felt", "aria-label": t("table-table") },
    h(
      "div",
      {
        class: "far",
        role: "group",
        "aria-label": t("table-opponents"),
        "data-seats": others.length,
      },
      others,
    ),
    view.round
      ? middle(view.round, view.rules, under, author, taps)
      : h("div", { class: "middle" }),
    own !== undefined && h("div", { class: "near" }, seats[own]),
  );
}
