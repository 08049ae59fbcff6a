import { h } from "../core/dom.js";
import { number } from "../core/language.js";
import { w } from "./words.js";

/** @import { Api } from "../core/types.js" */

/** @param {Api["Statistics"]} figures */
export function statistics(figures) {
  const most = Math.max(...figures.places);
  const totals = Object.entries({
    [w.games]: figures.games,
    [w.meanPoints]: figures.mean_points,
    [w.faultsMade]: figures.faults_made,
    [w.faultsPunished]: figures.faults_punished,
    [w.faultsCaught]: figures.faults_caught,
  });
  return h(
    "section",
    { class: "panel stack" },
    h("h2", null, w.statistics),
    h(
      "dl",
      { class: "account-totals" },
      totals.map(([label, value]) =>
        h("div", null, h("dt", null, label), h("dd", null, value === null ? "–" : number(value))),
      ),
    ),
    figures.games > 0 &&
      h(
        "dl",
        { class: "account-places" },
        figures.places.map((count, index) => [
          h("dt", null, w.place(index + 1)),
          h("dd", { style: { "--share": count / most } }, count),
        ]),
      ),
  );
}
