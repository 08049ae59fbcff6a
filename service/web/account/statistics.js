import { h } from "../core/dom.js";
import { number, t } from "../core/language.js";

/** @import { Api } from "../core/types.js" */

/** @param {Api["Statistics"]} figures */
export function statistics(figures) {
  const most = Math.max(...figures.places);
  const totals = Object.entries({
    [t("account-games")]: figures.games,
    [t("account-mean-points")]: figures.mean_points,
    [t("account-faults-made")]: figures.faults_made,
    [t("account-faults-punished")]: figures.faults_punished,
    [t("account-faults-caught")]: figures.faults_caught,
  });
  return h(
    "section",
    { class: "panel stack" },
    h("h2", null, t("account-statistics")),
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
          h("dt", null, t("account-place", { place: index + 1 })),
          h("dd", { style: { "--share": count / most } }, count),
        ]),
      ),
  );
}
