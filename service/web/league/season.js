// A season's table, division by division.

import { api } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { reopen } from "../core/router.js";
import { session } from "../core/session.js";
import { stableList } from "../core/stable-list.js";
import { dataTable, figure, rankedRow, score, tag } from "../host/data-table.js";
import { EVERYONE } from "../host/listing.js";
import { button, confirmed, dialog, field, select } from "../shell/controls.js";
import { showError } from "../shell/notices.js";

/** @import { Api } from "../core/types.js" */

/** @param {import("./screen.js").LeagueContext} context */
export function seasonTable({ league, path, signal }) {
  const picker = select({ onchange: () => refresh().catch(showError) }, []);
  const choice = field(t("league-season"), picker);
  const divisions = h("div", { class: league.divisions > 1 ? "event-halves" : "stack" });
  const show = stableList(divisions, division);
  choice.hidden = true;

  async function refresh() {
    // Whoever was looking at the current season goes on to the new one.
    for (let season = picker.length + 1; season <= league.season; season++) {
      const selected = picker.selectedIndex <= 0;
      picker.prepend(h("option", { value: season }, t("host-season", { season })));
      if (selected) picker.selectedIndex = 0;
    }
    choice.hidden = league.season === 1;
    const query = { season: Number(picker.value), limit: EVERYONE };
    const { items, season } = await api.get("/v1/leagues/{league}/table", { path, query, signal });
    if (season !== Number(picker.value)) return;
    show(
      Array.from({ length: league.divisions }, (_, index) => ({
        title:
          league.divisions > 1
            ? t("league-division", { division: index + 1 })
            : t("host-season", { season }),
        rows: items.filter((row) => row.division === index + 1),
      })),
    );
  }

  async function openSeason() {
    if (
      !(await confirmed(
        t("league-really-close-season", { season: league.season }),
        t("league-close-season"),
      ))
    )
      return;
    await api.post("/v1/leagues/{league}/seasons", { path, body: {} });
    reopen();
  }

  const rules = [
    league.best_of ? t("league-best-count", { count: league.best_of }) : t("league-all-count"),
    league.divisions > 1 && t("league-arrows"),
  ];
  const footer = h(
    "div",
    { class: "panel season-bar" },
    choice,
    h("p", { class: "soft" }, rules.filter(Boolean).join(" ")),
    league.role && button(t("league-new-season"), openSeason),
  );
  return { element: h("div", { class: "stack" }, divisions, footer), refresh };
}

/** @param {{ title: string, rows: Api["SeasonRow"][] }} division */
function division({ title, rows }) {
  /** @type {[string, string?][]} */
  const columns = [
    ["#", "event-rank"],
    [t("league-player")],
    [t("league-results"), "numeric wide"],
    [t("league-points"), "numeric"],
  ];
  return h(
    "section",
    { class: "panel stack" },
    h("h2", null, title),
    rows.length
      ? dataTable(title, columns, rows.map(line))
      : h("p", { class: "soft" }, t("league-nobody")),
  );
}

/** @param {Api["SeasonRow"]} row */
function line(row) {
  const { player, bot, rank, division, next_division } = row;
  const notes = [
    next_division < division && tag(t("league-up"), "good"),
    next_division > division && tag(t("league-down"), "bad"),
  ];
  return rankedRow(
    { ...player, bot, rank, notes, yours: player.id === session()?.id },
    () => showResults(row).catch(showError),
    figure(row.results.length, "soft wide"),
    figure(score(row.points), "total"),
  );
}

/** @param {Api["SeasonRow"]} row */
async function showResults({ player, results, points, penalties }) {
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
        !counts && tag(t("league-dropped")),
      ),
      figure(counts ? score(points) : h("s", null, score(points))),
    ),
  );
  if (penalties) {
    lines.push(
      h("tr", null, h("th", { scope: "row" }, t("league-penalties")), figure(score(-penalties))),
    );
  }
  const label = h("th", { scope: "row", class: "total" }, t("league-total"));
  const total = h("tr", null, label, figure(score(points), "total"));
  await dialog(player.name, () =>
    dataTable(
      t("league-results"),
      [[t("league-results")], [t("league-points"), "numeric"]],
      [...lines, total],
    ),
  );
}
