// How someone who is on no list joins the staff. They open the organiser's link and get one of
// their own, with `?player=`, which the organiser opens. Neither link grants anything by itself.

import { api } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { go, linkTo, reopen } from "../core/router.js";
import { session } from "../core/session.js";
import { form } from "../shell/controls.js";
import { shareLink } from "../shell/qr.js";
import { nameField, register, signInLink } from "../shell/registration.js";
import { appointmentForm } from "./appointing.js";
import { followTournament } from "./following.js";

/** @import { Api } from "../core/types.js" */

/** @type {import("../core/types.js").Screen} */
export default async function volunteerScreen({ params, query, signal }) {
  const followed = await followTournament(params.tournament, signal, 1);
  const { tournament } = followed;
  const member = query.get("player") ?? session()?.id;
  const leave = () => go(`/tournament/${tournament.id}`, { replace: true });
  followed.onChange = async () => {
    if (followed.tournament.staff.some(({ player }) => player.id === member)) leave();
  };
  await followed.onChange();

  const player = member && (await api.get("/v1/players/{member}", { path: { member }, signal }));
  const panel = h(
    "section",
    { class: "panel stack" },
    h("h1", null, tournament.name),
    player ? offer(tournament, player, leave) : introduction(),
  );
  return { title: tournament.name, content: h("div", { class: "page narrow" }, panel) };
}

function introduction() {
  return [
    h("p", null, t("tournament-volunteer-intro")),
    form(t("shell-carry-on"), ({ name }) => register(name).then(reopen), nameField()),
    signInLink(t("shell-have-login")),
  ];
}

/**
 * Shows a volunteer their code, and whoever opens it the way to appoint them.
 * @param {Api["TournamentDetails"]} tournament
 * @param {Api["Player"]} player
 * @param {() => void} done
 */
function offer(tournament, { id, name }, done) {
  if (id === session()?.id) {
    return [
      h("p", null, t("tournament-volunteer-hint", { name })),
      shareLink(linkTo(`/tournament/${tournament.id}/staff?player=${id}`)),
    ];
  }
  if (tournament.you.role !== "organiser") {
    return [
      h("p", null, t("tournament-only-organisers-appoint", { name })),
      signInLink(t("tournament-sign-in-to-appoint"), { class: "button" }),
    ];
  }
  const member = h("input", { type: "hidden", name: "member", value: id });
  return [
    h("h2", null, t("tournament-appoint-who", { name })),
    h("p", null, t("tournament-appoint-warning")),
    appointmentForm(tournament.id, done, member),
  ];
}
