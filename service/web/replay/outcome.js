// The result as it was played, beside the result as referees have ruled it.

import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { debtsOf } from "../endings/debt.js";

/** @import { Api } from "../core/types.js" */

/**
 * @param {Api["View"]} view
 * @param {Api["Ruling"][]} rulings
 */
export function outcome(view, rulings) {
  const { result, ruling } = view;
  const takenBack = result && !ruling && rulings.some(({ verdict }) => verdict !== "dismiss");
  return [
    result && places(view, result),
    debtsOf(view).map((debt) => h("p", { class: "stands" }, debt)),
    ruling?.verdict === "void"
      ? h("p", { class: "refusal" }, t("replay-voided"))
      : !result && h("p", null, t("replay-abandoned")),
    takenBack && h("p", null, t("disputes-taken-back")),
  ];
}

/**
 * @param {Api["View"]} view
 * @param {Api["Result"]} result
 */
function places({ seats, ruling }, result) {
  const standing = ruling?.places ?? result.places;
  const heading = (/** @type {string} */ text) => h("th", { class: "numeric" }, text);
  const rows = [...seats]
    .sort((a, b) => standing[a.seat] - standing[b.seat])
    .map(({ seat, player }) =>
      h(
        "tr",
        null,
        h("th", { scope: "row" }, player.name),
        h("td", { class: ruling ? "numeric soft" : "numeric stands" }, result.places[seat]),
        ruling && h("td", { class: "numeric stands" }, ruling.places?.[seat] ?? "–"),
      ),
    );
  return h(
    "table",
    null,
    h(
      "thead",
      null,
      h(
        "tr",
        null,
        h("th", null, t("replay-player")),
        heading(t("replay-as-played")),
        ruling && heading(t("replay-as-ruled")),
      ),
    ),
    h("tbody", null, rows),
  );
}
