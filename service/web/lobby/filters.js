import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { field, select } from "../shell/controls.js";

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
    select({ name, onchange }, [["", t("lobby-any")], ...options], initial.get(name) ?? "");

  const show = choice("show", [
    ["joinable", t("lobby-joinable")],
    ["playing", t("lobby-status-playing")],
    ["finished", t("lobby-status-finished")],
  ]);
  const seats = choice(
    "seats",
    ["3", "4", "5"].map((count) => [count, count]),
  );
  const mode = choice("mode", [
    ["pub", t("lobby-mode-pub")],
    ["strict", t("lobby-mode-strict")],
  ]);

  return {
    element: h(
      "div",
      { class: "lobby-filters" },
      field(t("lobby-show"), show),
      field(t("lobby-seats"), seats),
      field(t("lobby-mode"), mode),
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
