import { h } from "../core/dom.js";
import { field, select } from "../shell/controls.js";
import { w } from "./words.js";

/** @import { Api } from "../core/types.js" */
/** @typedef {Api["ListedGame"]} Game */
/** @typedef {{ joinable?: boolean, status?: Game["status"], seats?: number, mode?: Game["mode"] }} Filter */

/**
 * @param {URLSearchParams} initial
 * @param {() => void} onchange
 */
export function filters(initial, onchange) {
  /** @type {(name: string, options: [string, string][]) => HTMLSelectElement} */
  const choice = (name, options) =>
    select({ name, onchange }, [["", w.any], ...options], initial.get(name) ?? "");

  const show = choice("show", [
    ["joinable", w.joinable],
    ["playing", w.statuses.playing],
    ["finished", w.statuses.finished],
  ]);
  const seats = choice(
    "seats",
    ["3", "4", "5"].map((count) => [count, count]),
  );
  const mode = choice("mode", Object.entries(w.modes));

  return {
    element: h(
      "div",
      { class: "lobby-filters" },
      field(w.show, show),
      field(w.seats, seats),
      field(w.mode, mode),
    ),
    query: () =>
      new URLSearchParams(
        [show, seats, mode].filter(({ value }) => value).map(({ name, value }) => [name, value]),
      ),
    chosen: () =>
      /** @type {Filter} */ ({
        ...(show.value === "joinable" ? { joinable: true } : { status: show.value || undefined }),
        seats: Number(seats.value) || undefined,
        mode: mode.value || undefined,
      }),
  };
}
