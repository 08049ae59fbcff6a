// All of a game's disputes, with what the viewer can do about each.

import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { stableList } from "../core/stable-list.js";
import { rulingButton } from "../referee/ruling-form.js";
import { button } from "../shell/controls.js";
import { disputeCard } from "./card.js";
import { addStatement } from "./writing.js";

/** @import { Api } from "../core/types.js" */
/** @import { Dispute } from "./following.js" */

/**
 * @param {{ view: Api["View"] }} game It always has the latest view.
 * @param {boolean} referee Or else a player.
 * @param {() => unknown} changed After a statement or a ruling.
 * @param {(dispute: Dispute) => HTMLElement | null} [pointer] The way to a dispute's moment.
 */
export function disputeList(game, referee, changed, pointer) {
  /** @param {Dispute} dispute */
  const statementButton = (dispute) =>
    button(t("disputes-add-statement"), () => addStatement(game.view, dispute).then(changed), {
      class: "button small",
      "data-key": `answer ${dispute.id}`,
    });

  /** @param {Dispute} dispute */
  function item(dispute) {
    const action = referee ? rulingButton(dispute, changed) : statementButton(dispute);
    return h("li", null, disputeCard(dispute, [action, pointer?.(dispute)]));
  }

  const element = h("ul", { class: "list" });
  return { element, show: stableList(element, item) };
}
