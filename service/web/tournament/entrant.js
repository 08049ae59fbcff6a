// What the staff can do about one entrant.

import { api } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { corrections, personMenu } from "../people/correcting.js";
import { entrantRecords, memberRecords, playerOf } from "../people/records.js";
import { confirmed } from "../shell/controls.js";
import { appoint } from "./appointing.js";
import { givePenalty } from "./penalties.js";
import { setStatus } from "./requests.js";

/** @import { Api } from "../core/types.js" */
/** @import { FollowedTournament } from "./following.js" */

/**
 * @param {FollowedTournament} followed
 * @param {Api["EntrantView"]} entrant
 */
export async function manageEntrant(followed, entrant) {
  const { id, name, player, status, linked, level } = entrant;
  const { you, staff } = followed.tournament;
  const over = followed.tournament.status === "finished";
  const organiser = you.role === "organiser";
  const onStaff = staff.some((member) => member.player.id === player);
  const mayAppoint = organiser && linked && !level && !onStaff;
  const mayReturn = status === "disqualified" || (status === "withdrawn" && !over);
  const record = organiser && (await recordOf(followed.tournament, entrant));

  async function disqualify() {
    if (await confirmed(t("tournament-really-disqualify", { name }), t("tournament-disqualify")))
      await setStatus(followed, id, "disqualified");
  }

  async function remove() {
    const path = { ...followed.path, entrant: id };
    if (await confirmed(name, t("people-remove-entrant"), t("people-remove-entrant-hint")))
      await api.delete("/v1/tournaments/{tournament}/entrants/{entrant}", { path });
  }

  await personMenu(record ? record.person : entrant, (choice) => [
    record && corrections(record.records, record.person, choice),
    record === null && h("p", { class: "soft" }, t("people-for-league-organisers")),
    choice(t("tournament-give-penalty"), () => givePenalty(followed, entrant)),
    mayAppoint &&
      choice(t("tournament-make-referee"), () => appoint(followed.path, player, "referee")),
    mayAppoint &&
      choice(t("tournament-make-organiser"), () => appoint(followed.path, player, "organiser")),
    mayReturn && choice(t("tournament-reinstate"), () => setStatus(followed, id, "active")),
    status === "active" &&
      !over &&
      choice(t("tournament-withdraw-them"), () => setStatus(followed, id, "withdrawn")),
    organiser && choice(t("people-remove-entrant"), remove),
    status !== "disqualified" && choice(t("tournament-disqualify"), disqualify, "danger"),
  ]);
}

/**
 * Returns the record that says who the entrant is, or null if the viewer may not change it. In a
 * league that is the member's, which can also be merged with someone who has not entered. A
 * cancelled league has none to change.
 * @param {Api["TournamentDetails"]} tournament
 * @param {Api["EntrantView"]} entrant
 */
async function recordOf({ id, league }, entrant) {
  const own = { records: entrantRecords(id), person: entrant };
  if (!league) return own;
  const records = memberRecords(league);
  const [{ role, cancelled }, members] = await Promise.all([
    api.get("/v1/leagues/{league}", { path: { league } }),
    records.list(),
  ]);
  if (cancelled) return undefined;
  const person = members.find((member) => playerOf(member) === entrant.player);
  return role && (person ? { records, person } : own);
}
