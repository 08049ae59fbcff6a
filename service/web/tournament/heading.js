import { api, queryString } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/language.js";
import { showLink } from "../host/invitations.js";
import { offerInvitation } from "../host/renewable-invitation.js";
import { tournamentRules } from "../rules/house-rules.js";
import { button } from "../shell/controls.js";
import { announce } from "../shell/notices.js";
import { whyClosed } from "./entry.js";
import { statusText } from "./wording.js";

/** @param {import("./following.js").FollowedTournament} followed */
export function heading(followed) {
  const { id, league } = followed.tournament;
  const name = h("h1");
  const facts = h("p");
  const television = h("a", { class: "button small" }, t("tournament-television"));
  const toQueue = { class: "button small", href: "#/referee" };
  const disputes = h("a", toQueue, t("tournament-to-disputes"));
  const title = h("div", { class: "event-title" }, name, facts);
  const inviting = button(t("host-invite"), showInvitation, { class: "button small" });
  let stageBefore = statusText(followed.tournament);

  // Only organisers are given the invite. One from the address may have been replaced since.
  const admits = () => {
    const { tournament } = followed;
    return !tournament.division && !whyClosed(tournament, tournament.invite);
  };

  function showInvitation() {
    const { path, tournament } = followed;
    if (!admits())
      return showLink(t("tournament-share"), t("tournament-follow-only"), `/tournament/${id}`);
    const renew = () => api.post("/v1/tournaments/{tournament}/invite", { path, body: {} });
    return offerInvitation(
      `/tournament/${id}`,
      tournament,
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
      ...(tournament.season ? [t("host-season", { season: tournament.season })] : []),
    ].join(" · ");
    const { signup, invite, invites_replaced } = tournament;
    const query = signup === "invited" && invite && { invite, replaced: invites_replaced };
    television.href = `#/tournament/${id}/tv${query ? `?${queryString(query)}` : ""}`;
    inviting.textContent = admits() ? t("host-invite") : t("tournament-share");
    inviting.hidden = tournament.cancelled;
    disputes.hidden = !tournament.you.role || tournament.venue !== "online";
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
      disputes,
      league &&
        h("a", { class: "button small", href: `#/league/${league}` }, t("tournament-league")),
    ),
  );
  return { element, refresh };
}
