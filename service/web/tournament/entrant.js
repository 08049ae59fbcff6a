// What the staff can do about one entrant.

import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { showClaim } from "../host/invitations.js";
import { button, confirmed, dialog } from "../shell/controls.js";
import { givePenalty } from "./penalties.js";
import { setStatus } from "./requests.js";
import { appoint } from "./staff.js";

/** @import { Api } from "../core/types.js" */
/** @import { FollowedTournament } from "./following.js" */

/**
 * @param {FollowedTournament} followed
 * @param {Api["EntrantView"]} entrant
 */
export async function manageEntrant(followed, entrant) {
  const { id, name, player, status, claim } = entrant;
  const { you, staff } = followed.tournament;
  const over = followed.tournament.status === "finished";
  const mayAppoint =
    you.role === "organiser" && !claim && !staff.some((member) => member.player.id === player);

  async function disqualify() {
    if (await confirmed(t("tournament-really-disqualify", { name }), t("tournament-disqualify")))
      await setStatus(followed, id, "disqualified");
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
      claim && choice(t("host-claim-link"), () => showClaim(name, claim), "primary"),
      choice(t("tournament-give-penalty"), () => givePenalty(followed, entrant)),
      mayAppoint &&
        choice(t("tournament-make-referee"), () => appoint(followed, player, "referee")),
      mayAppoint &&
        choice(t("tournament-make-organiser"), () => appoint(followed, player, "organiser")),
      mayReturn && choice(t("tournament-reinstate"), () => setStatus(followed, id, "active")),
      status === "active" &&
        !over &&
        choice(t("tournament-withdraw-them"), () => setStatus(followed, id, "withdrawn")),
      status !== "disqualified" && choice(t("tournament-disqualify"), disqualify, "danger"),
    );
  });
  await chosen?.();
}
