// A player in a list of an ending or a table: their face, their name and their score.

import { h, stylesheet } from "../core/dom.js";
import { t } from "../core/language.js";
import { face } from "../table/face.js";

/** @import { Api } from "../core/types.js" */
/** @typedef {{ seat: number, player: Api["Player"], bot: boolean }} Seated */
/** @typedef {{ seats: readonly Seated[], you?: { seat: number } | null }} Table */

stylesheet("/web/endings/people.css");

/**
 * @param {Table} table
 * @param {number} seat
 */
export function portrait({ seats }, seat) {
  return h("span", { class: "mugshot" }, face(seats[seat].player, seats));
}

/**
 * Draws a face and a name, and marks the viewer's own.
 * @param {Table} table
 * @param {number} seat
 */
export function person(table, seat) {
  const own = seat === table.you?.seat && h("span", { class: "tag highlight" }, t("play-you"));
  const name = h("span", null, h("b", null, table.seats[seat].player.name), " ", own);
  return h("span", { class: "who" }, portrait(table, seat), name);
}

/**
 * Draws a seat's starting cards before a round was paid for and, if they have changed, after.
 * @param {Api["Scores"]} scores
 * @param {number} seat
 */
export function scoreChange(scores, seat) {
  const [before, after] = [scores.before[seat], scores.after[seat]];
  const changed = before !== after;
  const label = changed
    ? t("endings-score-falls", { before, after })
    : t("endings-score-stays", { before });
  return h(
    "span",
    { class: changed ? "score-change fell" : "score-change", role: "img", "aria-label": label },
    changed && [h("i", null, before), "→"],
    h("i", null, after),
  );
}
