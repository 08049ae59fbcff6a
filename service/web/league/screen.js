// A league, for its members, its organisers and anyone who has the link.

import { api } from "../core/api.js";
import { h, stylesheet } from "../core/dom.js";
import { series, t } from "../core/language.js";
import { reopen } from "../core/router.js";
import { particularLines } from "../host/dates.js";
import { offerInvitation } from "../host/renewable-invitation.js";
import { tabs } from "../host/tabs.js";
import { join } from "../people/joining.js";
import { fetchLeagueRequests, leagueRequests, placeRequests } from "../people/place-requests.js";
import { knownToLeague, memberRecords } from "../people/records.js";
import { houseRules } from "../rules/house-rules.js";
import { button, dialog } from "../shell/controls.js";
import { ignoreDoubleTaps } from "../shell/double-taps.js";
import { toast } from "../shell/notices.js";
import { poll } from "../shell/polling.js";
import { calendar } from "./calendar.js";
import { leagueLedger } from "./ledger.js";
import { members } from "./members.js";
import { moreButton } from "./more.js";
import { ratings } from "./ratings.js";
import { seasonTable } from "./season.js";
import { cancellationNotice, changeSettings } from "./settings.js";

/**
 * What a league's tabs share. `league` is updated in place. `path` and `signal` let it serve as the
 * options of a request about this league.
 * @typedef {{
 *   league: import("../core/types.js").Api["LeagueDetails"],
 *   path: { league: string },
 *   signal: AbortSignal,
 * }} LeagueContext
 */

stylesheet("/web/host/host.css");
stylesheet("/web/league/league.css");

/** @type {import("../core/types.js").Screen} */
export default async function leagueScreen({ params, query, signal }) {
  const path = { league: params.league };
  const league = await api.get("/v1/leagues/{league}", { path, signal });
  const context = { league, path, signal };
  const invite = league.invite ?? query.get("invite");
  const drawnFor = layout(league);
  const facts = h("p");
  const records = memberRecords(league.id);
  const requests = placeRequests(records, () => fetchLeagueRequests(league.id), refresh);

  async function refresh() {
    Object.assign(league, await api.get("/v1/leagues/{league}", { path, signal }));
    if (layout(league) !== drawnFor) return reopen();
    showFacts();
    await sections.refresh();
  }

  function showFacts() {
    requests.show(league.cancelled ? [] : leagueRequests(league));
    const yours =
      league.divisions > 1 && league.division
        ? [t("league-you-play-in", { division: league.division })]
        : [];
    facts.textContent = [
      ...(league.cancelled ? [t("undo-cancelled")] : []),
      t("host-members", { count: league.members }),
      ...yours,
    ].join(" · ");
  }

  async function joinLeague() {
    const joined = await join(records, () => knownToLeague(league.id), invite);
    if (!joined) return;
    if (!joined.asked) toast(t("league-joined"));
    reopen();
  }

  function showInvitation() {
    // Only organisers are given the invite. One from the address may have been replaced since.
    if (league.signup === "invited" && !league.invite) {
      const names = series(league.staff.map(({ player }) => player.name));
      return dialog(t("host-invite"), () => h("p", null, t("league-organisers-invite", { names })));
    }
    const renew = async () =>
      Object.assign(league, await api.post("/v1/leagues/{league}/invite", { path, body: {} }));
    return offerInvitation(`/league/${league.id}`, league, Boolean(league.role) && renew);
  }

  const sections = tabs(
    {
      table: { label: t("league-table"), ...seasonTable(context) },
      ratings: { label: t("league-ratings"), ...ratings(context) },
      events: { label: t("league-events"), ...calendar(context) },
      beer: { label: t("league-beer"), ...leagueLedger(context) },
      members: { label: t("league-members"), ...members(context, refresh) },
    },
    league.role && !league.members ? "members" : "table",
    signal,
  );
  showFacts();
  await sections.refresh();
  poll(refresh, signal);
  ignoreDoubleTaps(signal);

  const mayJoin = !league.division && (league.signup === "open" || invite);
  const header = h(
    "header",
    { class: "event-head" },
    h(
      "div",
      { class: "event-title" },
      h("h1", null, league.name),
      facts,
      particularLines(league),
      houseRules(league.rules),
    ),
    h(
      "div",
      { class: "row" },
      !league.cancelled && [
        mayJoin && button(t("league-join"), joinLeague, { class: "button small primary" }),
        !league.division && !mayJoin && h("span", { class: "tag" }, t("host-invited")),
        (league.signup === "open" || league.role || league.division) &&
          button(t("host-invite"), showInvitation, { class: "button small" }),
        league.role &&
          button(t("undo-league-settings"), () => changeSettings(context), {
            class: "button small",
          }),
      ],
      moreButton(context),
    ),
  );
  const notice = league.cancelled && cancellationNotice(context);
  const content = h(
    "div",
    { class: "page event" },
    header,
    notice,
    requests.element,
    sections.element,
  );
  return { title: league.name, content };
}

/**
 * Returns what the screen is built from, which only building it again can change.
 * @param {LeagueContext["league"]} league
 */
function layout({ name, signup, divisions, rules, role, cancelled, place, description }) {
  return JSON.stringify([name, signup, divisions, rules, role, cancelled, place, description]);
}
