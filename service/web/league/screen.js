// A league, for its members, its organisers and anyone who has the link.

import { api } from "../core/api.js";
import { h, stylesheet } from "../core/dom.js";
import { t } from "../core/language.js";
import { reopen } from "../core/router.js";
import { showInvitation, withInvite } from "../host/invitations.js";
import { tabs } from "../host/tabs.js";
import { button } from "../shell/controls.js";
import { introduce } from "../shell/introduction.js";
import { toast } from "../shell/notices.js";
import { keepFresh } from "../shell/refreshing.js";
import { calendar } from "./calendar.js";
import { leagueLedger } from "./ledger.js";
import { members } from "./members.js";
import { ratings } from "./ratings.js";
import { seasonTable } from "./season.js";

/**
 * `path` and `signal` make it the options of a request about this league. `league` is kept up
 * to date in place.
 * @typedef {{
 *   league: import("../core/types.js").Api["LeagueDetails"],
 *   path: { league: string },
 *   signal: AbortSignal,
 * }} Club
 */

await Promise.all([
  stylesheet(import.meta.resolve("../host/host.css")),
  stylesheet(import.meta.resolve("./league.css")),
]);

/** @type {import("../core/types.js").Screen} */
export default async function leagueScreen({ params, query, signal }) {
  const path = { league: params.league };
  const league = await api.get("/v1/leagues/{league}", { path, signal });
  const club = { league, path, signal };
  const invite = league.invite ?? query.get("invite");
  const facts = h("p");

  async function refresh() {
    Object.assign(league, await api.get("/v1/leagues/{league}", { path, signal }));
    showFacts();
    await sections.refresh();
  }

  function showFacts() {
    const yours =
      league.divisions > 1 && league.division
        ? [t("league-you-play-in", { division: league.division })]
        : [];
    facts.textContent = [
      t("host-season", { season: league.season }),
      t("host-members", { count: league.members }),
      ...yours,
    ].join(" · ");
  }

  async function join() {
    if (!(await introduce())) return;
    await api.post("/v1/leagues/{league}/members", { path, body: { invite } });
    toast(t("league-joined"));
    reopen();
  }

  const sections = tabs(
    {
      table: { label: t("league-table"), ...seasonTable(club) },
      ratings: { label: t("league-ratings"), ...ratings(club) },
      events: { label: t("league-events"), ...calendar(club) },
      beer: { label: t("league-beer"), ...leagueLedger(club) },
      members: { label: t("league-members"), ...members(club, refresh) },
    },
    league.role && !league.members ? "members" : "table",
  );
  showFacts();
  await sections.refresh();
  keepFresh(refresh, signal);

  const mayJoin = !league.division && (league.signup === "open" || invite);
  const link = withInvite(`/league/${league.id}`, { signup: league.signup, invite });
  const header = h(
    "header",
    { class: "event-head" },
    h("div", { class: "event-title" }, h("h1", null, league.name), facts),
    h(
      "div",
      { class: "row" },
      mayJoin && button(t("league-join"), join, { class: "button small primary" }),
      !league.division && !mayJoin && h("span", { class: "tag" }, t("host-invited")),
      button(t("host-invite"), () => showInvitation(link), { class: "button small" }),
    ),
  );
  const content = h("div", { class: "page event" }, header, sections.element);
  return { title: league.name, content };
}
