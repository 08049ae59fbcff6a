// The dialog in which a player names a suit or a rank.

import { suitMark } from "../cards/card.js";
import { rankName, suitName } from "../cards/names.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { button, dialog } from "../shell/controls.js";

/** @import { Api } from "../core/types.js" */
/** @import { Pack } from "../play/pack.js" */

/**
 * Asks for the suit or rank. Resolves with undefined if the dialog is dismissed.
 * @param {"suit" | "rank"} what
 * @param {Pack} pack
 * @returns {Promise<Pick<Api["Play"], "suit" | "rank"> | undefined>}
 */
export function askName(what, { suits, ranks }) {
  return dialog(t(`moves-name-${what}`), (done) =>
    h(
      "div",
      { class: "naming" },
      what === "suit"
        ? suits.map((suit) => button([suitMark(suit), suitName(suit)], () => done({ suit })))
        : ranks.map((rank) => button(rankName(rank), () => done({ rank }))),
    ),
  );
}
