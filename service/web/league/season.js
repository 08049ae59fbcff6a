// A season's table, division by division.

import { api } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { reopen } from "../core/router.js";
import { session } from "../core/session.js";
import { dataTable, figure, rankedRow, score, tag } from "../host/data-table.js";
import { EVERYONE } from "../host/listing.js";
import { w as shared } from "../host/words.js";
import { button, confirmed, dialog, field, select } from "../shell/controls.js";
import { complain } from "../shell/notices.js";
import { w } from "./words.js";

/** @import { Api } from "../core/types.js" */

/** @param {import("./screen.js").Club} club */
export function seasonTable({ league, path, signal }) {
  const seasons = Array.from({ length: league.season }, (_, index) => league.season - index);
  const picker = select(
    { onchange: () => refresh().catch(complain) },
    seasons.map((season) => [season, shared.season(season)]),
  );
  const divisions = h("div", { class: league.divisions > 1 ? "event-halves" : "stack" });

  async function refresh() {
    const query = { season: Number(picker.value), limit: EVERYONE };
    const { items, season } = await api.get("/v1/leagues/{league}/table", { path, query, signal });
    if (season !== Number(picker.value)) return;
    const numbers = Array.from({ length: league.divisions }, (_, index) => index + 1);
    fill(
      divisions,
      numbers.map((number) =>
        division(
          league.divisions > 1 ? w.division(number) : shared.season(season),
          items.filter((row) => row.division === number),
        ),
      ),
    );
  }

  async function openSeason() {
    if (!(await confirmed(w.reallyCloseSeason(league.season), w.closeSeason))) return;
    await api.post("/v1/leagues/{league}/seasons", { path, body: {} });
    reopen();
  }

  const rules = [
    league.best_of ? w.bestCount(league.best_of) : w.allCount,
    league.divisions > 1 && w.arrows,
  ];
  const footer = h(
    "div",
    { class: "panel season-bar" },
    seasons.length > 1 && field(w.season, picker),
    h("p", { class: "soft" }, rules.filter(Boolean).join(" ")),
    league.role && button(w.newSeason, openSeason),
  );
  return { element: h("div", { class: "stack" }, divisions, footer), refresh };
}

/**
 * @param {string} title
 * @param {Api["SeasonRow"][]} rows
 */
function division(title, rows) {
  /** @type {[string, string?][]} */
  const columns = [
    ["#", "event-rank"],
    [w.player],
    [w.results, "numeric wide"],
    [w.points, "numeric"],
  ];
  return h(
    "section",
    { class: "panel stack" },
    h("h2", null, title),
    rows.length ? dataTable(title, columns, rows.map(line)) : h("p", { class: "soft" }, w.nobody),
  );
}

/** @param {Api["SeasonRow"]} row */
function line(row) {
  const { player, rank, division, next_division } = row;
  const notes = [
    next_division < division && tag(w.up, "good"),
    next_division > division && tag(w.down, "bad"),
  ];
  return rankedRow(
    { ...player, rank, notes, yours: player.id === session()?.id },
    () => showResults(row).catch(complain),
    figure(row.results.length, "soft wide"),
    figure(score(row.points), "total"),
  );
}

/** @param {Api["SeasonRow"]} row */
async function showResults({ player, results, points }) {
  const tournaments = await Promise.all(
    [...new Set(results.map(({ tournament }) => tournament))].map((tournament) =>
      api.get("/v1/tournaments/{tournament}", { path: { tournament } }),
    ),
  );
  const names = new Map(tournaments.map(({ id, name }) => [id, name]));
  const lines = results.map(({ tournament, points, counts }) =>
    h(
      "tr",
      null,
      h(
        "th",
        { scope: "row" },
        h("a", { href: `#/tournament/${tournament}` }, names.get(tournament)),
        !counts && tag(w.dropped),
      ),
      figure(counts ? score(points) : h("s", null, score(points))),
    ),
  );
  const label = h("th", { scope: "row", class: "total" }, w.total);
  const total = h("tr", null, label, figure(score(points), "total"));
  await dialog(player.name, () =>
    dataTable(w.results, [[w.results], [w.points, "numeric"]], [...lines, total]),
  );
}
