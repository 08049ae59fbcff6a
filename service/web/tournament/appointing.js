// Putting someone on a tournament's staff.

import { api } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { linkTo } from "../core/router.js";
import { localOnlyWarning } from "../host/invitations.js";
import { knownToTournament, playerOf } from "../people/records.js";
import { dialog, field, form, select } from "../shell/controls.js";
import { toast } from "../shell/notices.js";
import { shareLink } from "../shell/qr.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Api } from "../core/types.js" */
/** @typedef {Api["StaffMember"]["role"]} Role */

/**
 * @param {{ tournament: string }} path
 * @param {string} member
 * @param {Role} role
 */
export async function appoint(path, member, role) {
  const { staff } = await api.put("/v1/tournaments/{tournament}/staff/{member}", {
    path: { ...path, member },
    body: { role },
  });
  const name = staff.find(({ player }) => player.id === member)?.player.name ?? "";
  toast(t(`tournament-appointed-${role}`, { name }));
}

/**
 * Offers the entrants and league members who have an account, and a link for anyone else.
 * @param {Api["TournamentDetails"]} tournament
 */
export async function askWhom(tournament) {
  const { id, staff } = tournament;
  /** @type {[string, string][]} */
  const candidates = (await knownToTournament(tournament))
    .filter((person) => person.linked && !staff.some((on) => on.player.id === playerOf(person)))
    .map((person) => [playerOf(person), person.name]);
  const whom = select({ name: "member", required: true }, [
    ["", t("tournament-choose-whom")],
    ...candidates,
  ]);
  await dialog(t("tournament-appoint"), (done) => [
    candidates.length > 0 && [
      appointmentForm(id, done, field(t("tournament-whom"), whom)),
      h("h3", null, t("tournament-someone-else")),
    ],
    h("p", null, t("tournament-volunteer-link-hint")),
    shareLink(linkTo(`/tournament/${id}/staff`)),
    localOnlyWarning(),
  ]);
}

/**
 * @param {string} tournament
 * @param {() => void} done
 * @param {Child} member A control named `member`, whose value is a player.
 */
export function appointmentForm(tournament, done, member) {
  const roles = /** @type {const} */ (["referee", "organiser"]);
  const role = select(
    { name: "role" },
    roles.map((each) => [each, t(`host-role-${each}`)]),
  );
  return form(
    t("tournament-appoint-them"),
    ({ member, role }) => appoint({ tournament }, member, /** @type {Role} */ (role)).then(done),
    member,
    field(t("tournament-role"), role),
  );
}
