// What the staff can do about one entrant.

import { h } from "../core/dom.js";
import { showClaim } from "../host/invitations.js";
import { w as shared } from "../host/words.js";
import { button, confirmed, dialog } from "../shell/controls.js";
import { givePenalty } from "./penalties.js";
import { setStatus } from "./requests.js";
import { appoint } from "./staff.js";
import { w } from "./words.js";

/** @import { Api } from "../core/types.js" */
/** @import { Live } from "./live.js" */

/**
 * @param {Live} live
 * @param {Api["EntrantView"]} entrant
 */
export async function manageEntrant(live, entrant) {
  const { id, name, player, status, claim } = entrant;
  const { you, staff } = live.tournament;
  const over = live.tournament.status === "finished";
  const mayAppoint =
    you.role === "organiser" && !claim && !staff.some((member) => member.player.id === player);

  async function disqualify() {
    if (await confirmed(w.reallyDisqualify(name), w.disqualify))
      await setStatus(live, id, "disqualified");
  }

  /** @type {(() => unknown) | undefined} */
  const chosen = await dialog(name, (done) => {
    /** @param {string} label @param {() => unknown} act */
    const choice = (label, act, tone = "") =>
      button(label, () => done(act), { class: `button ${tone}` });
    const mayReturn = status === "disqualified" || (status === "withdrawn" && !over);
    return h(
      "div",
      { class: "stack" },
      claim && choice(shared.claimLink, () => showClaim(name, claim), "primary"),
      choice(w.givePenalty, () => givePenalty(live, entrant)),
      mayAppoint && choice(w.makeReferee, () => appoint(live, player, "referee")),
      mayAppoint && choice(w.makeOrganiser, () => appoint(live, player, "organiser")),
      mayReturn && choice(w.reinstate, () => setStatus(live, id, "active")),
      status === "active" &&
        !over &&
        choice(w.withdrawThem, () => setStatus(live, id, "withdrawn")),
      status !== "disqualified" && choice(w.disqualify, disqualify, "danger"),
    );
  });
  await chosen?.();
}
