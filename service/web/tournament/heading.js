import { api } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/language.js";
import { withInvite } from "../host/invitations.js";
import { offerInvitation } from "../host/renewable-invitation.js";
import { tournamentRules } from "../rules/house-rules.js";
import { button } from "../shell/controls.js";
import { announce } from "../shell/notices.js";
import { statusText } from "./wording.js";

/**
 * @param {import("./following.js").FollowedTournament} followed
 * @param {string | null} invite From the address, to be passed on.
 */
export function heading(followed, invite) {
  const { id, league } = followed.tournament;
  const name = h("h1");
  const facts = h("p");
  const television = h("a", { class: "button small" }, t("tournament-television"));
  const title = h("div", { class: "event-title" }, name, facts);
  const inviting = button(t("host-invite"), showInvitation, { class: "button small" });
  let stageBefore = statusText(followed.tournament);

  const entry = () => ({
    signup: followed.tournament.signup,
    invite: followed.tournament.invite ?? invite,
  });

  function showInvitation() {
    const { path, tournament } = followed;
    const renew = () => api.post("/v1/tournaments/{tournament}/invite", { path, body: {} });
    return offerInvitation(
      `/tournament/${id}`,
      entry(),
      tournament.you.role === "organiser" && renew,
    );
  }

  function refresh() {
    const { tournament } = followed;
    const now = statusText(tournament);
    name.textContent = tournament.name;
    facts.textContent = [
      now,
      tournament.window_seconds ? t("host-fixtures") : t(`host-format-${tournament.format}`),
      t("host-players", { count: tournament.entrants }),
    ].join(" · ");
    television.href = `#${withInvite(`/tournament/${id}/tv`, entry())}`;
    inviting.hidden = tournament.cancelled;
    const rules = tournamentRules(tournament);
    if (rules?.textContent !== title.children[2]?.textContent) fill(title, name, facts, rules);
    if (now !== stageBefore) announce(now);
    stageBefore = now;
  }

  const element = h(
    "header",
    { class: "event-head" },
    title,
    h(
      "div",
      { class: "row" },
      inviting,
      television,
      league &&
        h("a", { class: "button small", href: `#/league/${league}` }, t("tournament-league")),
    ),
  );
  return { element, refresh };
}
