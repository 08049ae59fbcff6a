import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { showInvitation, withInvite } from "../host/invitations.js";
import { button } from "../shell/controls.js";
import { announce } from "../shell/notices.js";

/** @import { Api } from "../core/types.js" */

/**
 * @param {import("./live.js").Live} live
 * @param {string | null} invite From the address, to be passed on.
 */
export function heading(live, invite) {
  const { id, league } = live.tournament;
  const name = h("h1");
  const facts = h("p");
  const television = h("a", { class: "button small" }, t("tournament-television"));
  let stageBefore = stage(live.tournament);

  const linkTo = (part = "") =>
    withInvite(`/tournament/${id}${part}`, {
      signup: live.tournament.signup,
      invite: live.tournament.invite ?? invite,
    });

  function refresh() {
    const { tournament } = live;
    const now = stage(tournament);
    name.textContent = tournament.name;
    facts.textContent = [
      now,
      tournament.window_seconds ? t("host-fixtures") : t(`host-format-${tournament.format}`),
      t("host-players", { count: tournament.entrants }),
    ].join(" · ");
    television.href = `#${linkTo("/tv")}`;
    if (now !== stageBefore) announce(now);
    stageBefore = now;
  }

  const element = h(
    "header",
    { class: "event-head" },
    h("div", { class: "event-title" }, name, facts),
    h(
      "div",
      { class: "row" },
      button(t("host-invite"), () => showInvitation(linkTo()), { class: "button small" }),
      television,
      league &&
        h("a", { class: "button small", href: `#/league/${league}` }, t("tournament-league")),
    ),
  );
  return { element, refresh };
}

/** @param {Api["TournamentDetails"]} tournament */
export function stage({ status, seated_rounds, rounds }) {
  const latest = seated_rounds.at(-1);
  if (!latest || status !== "running") return t(`host-status-${status}`);
  return rounds && !latest.final
    ? t("tournament-round-of", { round: latest.number, rounds })
    : roundName(latest);
}

/** @param {{ number: number, final: boolean }} round */
export function roundName({ number, final }) {
  return final ? t("tournament-final") : t("host-round", { round: number });
}
