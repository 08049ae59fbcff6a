// The panels under a replay: the result, and the disputes with their rulings.

import { fill, h } from "../core/dom.js";
import { t } from "../core/language.js";
import { rulingCard } from "../disputes/card.js";
import { disputeList } from "../disputes/list.js";
import { button } from "../shell/controls.js";
import { outcome } from "./outcome.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Api } from "../core/types.js" */
/** @import { Dispute } from "../disputes/following.js" */
/** @import { Playhead } from "./playhead.js" */

/**
 * @param {{ view: Api["View"] }} game It always has the latest view.
 * @param {Child} proof
 */
export function resultPanel(game, proof) {
  const names = game.view.seats.map(({ player }) => player.name);
  const body = h("div", { class: "stack" });
  const element = h(
    "section",
    { class: "panel stack replay-outcome" },
    h("h2", null, t("replay-result")),
    body,
    proof,
  );

  /**
   * @param {Api["Ruling"][]} rulings
   * @param {boolean} brief Leaves out all but the one that changes the result.
   */
  function show(rulings, brief) {
    const listed = rulings.filter(
      ({ holds, verdict }) => !brief || (holds && verdict !== "dismiss"),
    );
    fill(
      body,
      ...outcome(game.view, rulings),
      listed.map((ruling) => rulingCard(ruling, names)),
    );
  }

  return { element, show };
}

/**
 * @param {{ view: Api["View"] }} game It always has the latest view.
 * @param {Api["GameRole"]} role
 * @param {() => unknown} changed After a statement or a ruling.
 * @param {Playhead | null} playhead
 */
export function disputesPanel(game, role, changed, playhead) {
  /** @param {Dispute} dispute */
  function pointer({ event }) {
    if (!playhead?.entries[event - 1]) return null;
    const seek = () => {
      playhead.seek(event);
      scrollTo(0, 0);
    };
    return button(t("replay-show-moment"), seek, { class: "button small" });
  }

  const list = disputeList(game, role.referee, changed, pointer);
  const none = h("p", { class: "soft" }, t("replay-no-disputes"));
  const element = h(
    "section",
    { class: "panel stack" },
    h("h2", null, t("disputes-disputes")),
    none,
    list.element,
  );
  /** @type {Dispute[]} */
  let shown = [];

  /** Words each moment as the replay does, so that it tells no more than the chosen side saw. */
  function show(disputes = shown) {
    shown = disputes;
    none.hidden = disputes.length > 0;
    list.show(
      disputes.map((each) => ({
        ...each,
        moment: playhead?.entries[each.event - 1]?.text ?? each.moment,
      })),
    );
  }

  playhead?.follow(() => show());
  return { element, show };
}
