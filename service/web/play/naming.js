// "And what do you change it to?"

import { rankName, suitName } from "../cards/names.js";
import { suitMark } from "../cards/pips.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { button, dialog } from "../shell/controls.js";

/** @import { Api } from "../core/types.js" */
/** @import { Pack } from "./pack.js" */

/**
 * Undefined if the player thinks better of it.
 * @param {"suit" | "rank"} what
 * @param {Pack} pack
 * @returns {Promise<Pick<Api["Play"], "suit" | "rank"> | undefined>}
 */
export function askName(what, { suits, ranks }) {
  return dialog(t(`play-name-${what}`), (done) =>
    h(
      "div",
      { class: "naming" },
      what === "suit"
        ? suits.map((suit) => button([suitMark(suit), suitName(suit)], () => done({ suit })))
        : ranks.map((rank) => button(rankName(rank), () => done({ rank }))),
    ),
  );
}
