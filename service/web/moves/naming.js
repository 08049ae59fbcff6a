// The dialog in which a player names a suit or a rank.

import { suitMark } from "../cards/card.js";
import { rankName, suitName } from "../cards/names.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { settling } from "../play/taps.js";
import { button, dialog } from "../shell/controls.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Api } from "../core/types.js" */
/** @import { Pack } from "../play/pack.js" */
/** @import { Cards } from "./offers.js" */
/** @typedef {Pick<Api["Play"], "suit" | "rank">} Name */

/**
 * Asks for the suit or rank. Resolves with undefined if the dialog is dismissed or `signal` aborts.
 * @param {"suit" | "rank"} what
 * @param {Pack} pack
 * @param {Cards} kept The cards that stay in the hand, which the dialog covers.
 * @param {AbortSignal} signal
 * @returns {Promise<Name | undefined>}
 */
export function askName(what, { suits, ranks, facts }, kept, signal) {
  /** @param {(name?: Name) => void} done */
  function content(done) {
    /** @type {(name: Name, ...label: (Node | string)[]) => Child} */
    const choice = (name, ...label) => {
      const count = kept.filter((card) => facts[card][what] === name[what]).length;
      const held = count ? t("moves-you-keep", { count }) : null;
      const remark = held && h("small", { "aria-hidden": true }, held);
      return button([...label, remark], () => done(name), { title: held, "data-key": name[what] });
    };
    const choices =
      what === "suit"
        ? suits.map((suit) => choice({ suit }, suitMark(suit), suitName(suit)))
        : ranks.map((rank) => choice({ rank }, rankName(rank)));
    return [
      h("p", { class: "soft" }, t("moves-name-why")),
      settling(h("div", { class: "naming" }, ...choices)),
    ];
  }

  return dialog(t(`moves-name-${what}`), content, signal);
}
