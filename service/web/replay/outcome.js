// The result as it was played, beside the result as referees have ruled it.

import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { rulingItem } from "../referee/dispute.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Api } from "../core/types.js" */

/**
 * @param {Api["View"]} view
 * @param {Api["Ruling"][]} rulings
 * @param {(seq: number) => Child} pointer
 */
export function outcome(view, rulings, pointer) {
  const voided = view.ruling?.verdict === "void";
  return h(
    "section",
    { class: "panel stack replay-outcome" },
    h("h2", null, t("replay-result")),
    view.result && places(view, view.result),
    voided && h("p", { class: "refusal" }, t("replay-voided")),
    !voided && view.status === "abandoned" && h("p", null, t("replay-abandoned")),
    rulings.length > 0 &&
      h(
        "ul",
        { class: "list" },
        rulings.map((each) => rulingItem(each, view, pointer(each.event))),
      ),
  );
}

/**
 * @param {Api["View"]} view
 * @param {Api["Result"]} result
 */
function places({ seats, ruling }, result) {
  const standing = ruling?.places ?? result.places;
  const heading = (/** @type {string} */ text) => h("th", { class: "numeric" }, text);
  const rows = seats
    .toSorted((a, b) => standing[a.seat] - standing[b.seat])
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
