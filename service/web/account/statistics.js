import { h, stylesheet } from "../core/dom.js";
import { number, t } from "../core/language.js";

/** @import { Api } from "../core/types.js" */

stylesheet("/web/account/account.css");

/** @param {Omit<Api["Statistics"], "player">} figures */
export function statistics(figures) {
  const most = Math.max(...figures.places);
  return [
    totals({
      [t("account-games")]: figures.games,
      [t("account-mean-points")]: figures.mean_points,
      [t("account-faults-made")]: figures.faults_made,
      [t("account-faults-punished")]: figures.faults_punished,
      [t("account-faults-caught")]: figures.faults_caught,
    }),
    figures.games > 0 &&
      h(
        "dl",
        { class: "account-places" },
        figures.places.map((count, index) => [
          h("dt", null, t("account-place", { place: index + 1 })),
          h("dd", { style: { "--share": count / most } }, count),
        ]),
      ),
  ];
}

/** @param {Record<string, number | null>} values Five of them, by their labels. */
export function totals(values) {
  return h(
    "dl",
    { class: "account-totals" },
    Object.entries(values).map(([label, value]) =>
      h("div", null, h("dt", null, label), h("dd", null, value === null ? "–" : number(value))),
    ),
  );
}
