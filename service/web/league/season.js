// A season's table, division by division.

import { api } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { reopen } from "../core/router.js";
import { session } from "../core/session.js";
import { stableList } from "../core/stable-list.js";
import { clubLine, clubStandings } from "../host/clubs.js";
import { dataTable, figure, rankedRow, score, tag } from "../host/data-table.js";
import { EVERYONE } from "../host/listing.js";
import { button, confirmed, dialog, field, select } from "../shell/controls.js";
import { showError, toast } from "../shell/notices.js";
import { isStale } from "../shell/problems.js";

/** @import { Api } from "../core/types.js" */

/** @param {import("./screen.js").LeagueContext} context */
export function seasonTable({ league, path, signal }) {
  /** @type {number | undefined} Whoever was looking at the open season goes on to the next. */
  let past;
  const picker = select({ onchange: pick }, []);
  const choice = field(t("league-season"), picker);
  const divisions = h("div");
  const rules = h("p", { class: "soft" });
  const actions = h("div", { class: "row" });
  const show = stableList(divisions, division);
  const showSeasons = stableList(picker, (/** @type {number} */ season) =>
    h("option", { value: season }, t("host-season", { season })),
  );
  const showActions = stableList(
    actions,
    (/** @type {{ close?: number, undo?: number }} */ { close, undo = 0 }) =>
      close
        ? button(t("league-new-season"), () => closeSeason(close))
        : button(t("undo-reopen-season", { season: undo }), () => reopenSeason(undo)),
  );
  const clubs = clubStandings();
  choice.hidden = true;

  function pick() {
    past = Number(picker.value);
    refresh().catch(showError);
  }

  async function refresh() {
    if (past && past >= league.season) past = undefined;
    const season = past ?? league.season;
    showSeasons(Array.from({ length: league.season }, (_, index) => league.season - index));
    picker.value = String(season);
    choice.hidden = league.season === 1;
    const query = { season, limit: EVERYONE };
    const ranked = await api.get("/v1/leagues/{league}/clubs", { path, query, signal });
    if (query.season === Number(picker.value)) clubs.show(ranked);
    const { items } = await api.get("/v1/leagues/{league}/table", { path, query, signal });
    if (season === Number(picker.value)) draw(season, items);
  }

  /**
   * @param {number} season
   * @param {Api["SeasonRow"][]} rows
   */
  function draw(season, rows) {
    // A closed season keeps its own divisions, whatever the league has now.
    const count = past ? (rows.at(-1)?.division ?? 1) : league.divisions;
    const name = past ? t("undo-past-season", { season }) : t("host-season", { season });
    divisions.className = count > 1 ? "event-halves" : "stack";
    show(
      Array.from({ length: count }, (_, index) => ({
        title:
          count > 1
            ? [past && name, t("league-division", { division: index + 1 })]
                .filter(Boolean)
                .join(" · ")
            : name,
        rows: rows.filter((row) => row.division === index + 1),
      })),
    );
    const counted = league.best_of
      ? t("league-best-count", { count: league.best_of })
      : t("league-all-count");
    const arrows = past ? t("undo-past-arrows") : t("league-arrows");
    const moving = rows.some((row) => row.next_division !== row.division);
    const unfilled = !past && league.role && count > 1 && rows[0]?.division !== 1;
    const notes = [!past && counted, moving && arrows, unfilled && t("league-fill-divisions")];
    rules.textContent = notes.filter(Boolean).join(" ");

    const last = league.season - 1;
    const undoable = past ? past === last : last && !rows.some(({ results }) => results.length);
    const offered = [...(past ? [] : [{ close: season }]), ...(undoable ? [{ undo: last }] : [])];
    showActions(league.role && !league.cancelled ? offered : []);
  }

  /** @param {number} season */
  async function closeSeason(season) {
    const question = t("league-really-close-season", { season });
    if (!(await confirmed(question, t("league-close-season"), t("undo-close-season-detail"))))
      return;
    try {
      await api.post("/v1/leagues/{league}/seasons", { path, body: { season } });
    } catch (error) {
      if (!isStale(error)) throw error;
      const now = await api.get("/v1/leagues/{league}", { path });
      toast(t("undo-season-moved", { season: now.season }));
    }
    reopen();
  }

  /** @param {number} season */
  async function reopenSeason(season) {
    const [question, yes] = [
      t("undo-really-reopen-season", { season }),
      t("undo-reopen-season", { season }),
    ];
    if (!(await confirmed(question, yes, t("undo-reopen-season-detail")))) return;
    await api.post("/v1/leagues/{league}/seasons/{number}/reopen", {
      path: { ...path, number: season },
      body: {},
    });
    reopen();
  }

  const footer = h("div", { class: "panel season-bar" }, choice, rules, actions);
  return { element: h("div", { class: "stack" }, divisions, footer, clubs.element), refresh };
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
  const { member, name, player, bot, rank, division, next_division } = row;
  const notes = [
    next_division < division && tag(t("league-up"), "good"),
    next_division > division && tag(t("league-down"), "bad"),
    clubLine(row),
  ];
  return rankedRow(
    { id: member, name, bot, rank, notes, yours: player.id === session()?.id },
    () => showResults(row).catch(showError),
    figure(row.results.length, "soft wide"),
    figure(score(row.points), "total"),
  );
}

/** @param {Api["SeasonRow"]} row */
async function showResults({ name, results, points, penalties }) {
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
  await dialog(name, () =>
    dataTable(
      t("league-results"),
      [[t("league-results")], [t("league-points"), "numeric"]],
      [...lines, total],
    ),
  );
}
