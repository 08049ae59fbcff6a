// The page of a league's statistics, and the dialog with one member's.

import { statistics, totals } from "../account/statistics.js";
import { api } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { clubLine } from "../host/clubs.js";
import { dataTable, figure, score } from "../host/data-table.js";
import { subpage } from "../host/subpage.js";
import { button, dialog } from "../shell/controls.js";

/** @import { Api } from "../core/types.js" */

/** @type {import("../core/types.js").Screen} */
export default async function statisticsScreen({ params, signal }) {
  const path = { league: params.league };
  const league = await api.get("/v1/leagues/{league}", { path, signal });
  const body = h("tbody");
  const more = button(t("host-show-more"), showMore);

  async function showMore() {
    const query = { after: body.children.length };
    const page = await api.get("/v1/leagues/{league}/statistics", { path, query, signal });
    body.append(...page.items.map((row) => line(row, row.member === league.member)));
    more.hidden = !page.next;
    return page;
  }

  const whole = await showMore();
  const summary = totals({
    [t("account-games")]: whole.games,
    [t("records-players")]: whole.players,
    [t("records-online")]: whole.online,
    [t("records-faults")]: whole.faults_made,
    [t("records-faults-caught")]: whole.faults_punished,
  });
  const table = dataTable(
    t("league-members"),
    [
      [t("league-player")],
      [t("league-games"), "numeric"],
      [t("records-wins"), "numeric"],
      [t("records-mean"), "numeric"],
    ],
    body,
  );
  const hint = h("small", { class: "soft" }, t("records-statistics-hint"));
  const halves = h(
    "div",
    { class: "event-halves" },
    h("section", { class: "panel stack" }, h("h2", null, t("records-all-seasons")), summary),
    h("section", { class: "panel stack" }, table, more, hint),
  );
  return subpage(t("account-statistics"), league.name, `#/league/${league.id}`, halves);
}

/**
 * @param {Api["MemberStatistics"]} row
 * @param {boolean} yours
 */
function line(row, yours) {
  const name = button(row.name, () => show(row), { class: "event-name" });
  return h(
    "tr",
    { class: yours ? "yours" : null },
    h("th", { scope: "row" }, name, clubLine(row)),
    figure(row.games),
    figure(row.places[0]),
    figure(row.mean_points === null ? "–" : score(row.mean_points)),
  );
}

/**
 * @param {string} league
 * @param {string} member
 */
export function statisticsButton(league, member) {
  const options = { path: { league, member } };
  return button(t("account-statistics"), async () =>
    show(await api.get("/v1/leagues/{league}/members/{member}/statistics", options)),
  );
}

/** @param {Api["MemberStatistics"]} figures */
function show(figures) {
  return dialog(figures.name, () => statistics(figures));
}
