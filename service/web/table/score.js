// A player's score, which is their starting cards.

import { h, stylesheet } from "../core/dom.js";
import { t } from "../core/language.js";

stylesheet("/web/table/seat.css");

/**
 * Draws a score as a number, over a bar that runs down with it.
 * @param {number} count
 * @param {number} full The starting cards with which a match begins.
 */
export function score(count, full) {
  const meaning = `${t("table-score")}: ${t("table-starting-cards", { count })}`;
  return h(
    "span",
    {
      class: count > 1 ? "score" : "score low",
      role: "img",
      "aria-label": meaning,
      title: meaning,
    },
    h("span", null, t("table-score"), " ", h("b", null, count)),
    h(
      "span",
      { class: "tally" },
      Array.from({ length: Math.max(count, full) }, (_, n) => h(n < count ? "i" : "span")),
    ),
  );
}
