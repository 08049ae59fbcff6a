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
import { retrying } from "../host/retrying.js";
import { button, confirmed, dialog, field, select } from "../shell/controls.js";
import { showError, toast } from "../shell/notices.js";
import { isStale } from "../shell/problems.js";
import { seasonName } from "./season-name.js";

/** @import { Api } from "../core/types.js" */

/** @param {import("./screen.js").LeagueContext} context */
export function seasonTable({ league, path, signal }) {
  /** @type {number | undefined} Whoever was looking at the open season goes on to the next. */
  let past;
  const picker = select({ onchange: pick }, []);
  const choice = h("div", { class: "panel season-choice" }, field(t("league-season"), picker));
  const divisions = h("div");
  const rules = h("p", { class: "soft" });
  const actions = h("div", { class: "row" });
  const show = stableList(divisions, division);
  const showSeasons = stableList(picker, (/** @type {{ value: number, label: string }} */ season) =>
    h("option", { value: season.value }, season.label),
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

  const showPicked = retrying(refresh, signal);

  /** Takes the table away at once, so that it never stands under another season's name. */
  function pick() {
    past = Number(picker.value);
    show([]);
    showActions([]);
    clubs.show({ items: [], next: null });
    showPicked();
  }

  async function refresh() {
    if (past && past >= league.season) past = undefined;
    const season = past ?? league.season;
    const seasons = Array.from({ length: league.season }, (_, index) => league.season - index);
    showSeasons(seasons.map((value) => ({ value, label: seasonName(value, league) })));
    picker.value = String(season);
    choice.hidden = league.season === 1;
    const options = { path, query: { season, limit: EVERYONE }, signal };
    const [ranked, { items }] = await Promise.all([
      api.get("/v1/leagues/{league}/clubs", options),
      api.get("/v1/leagues/{league}/table", options),
    ]);
    if (season !== Number(picker.value)) return;
    clubs.show(ranked);
    draw(season, items);
  }

  /**
   * @param {number} season
   * @param {Api["SeasonRow"][]} rows
   */
  function draw(season, rows) {
    // A closed season keeps its own divisions, whatever the league has now.
    const count = past ? (rows[rows.length - 1]?.division ?? 1) : league.divisions;
    const name = seasonName(season, league);
    divisions.className = count > 1 ? "event-halves" : "stack";
    show(
      Array.from({ length: count }, (_, index) => ({
        title: count > 1 ? `${name} · ${t("league-division", { division: index + 1 })}` : name,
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
    footer.hidden = !rules.textContent && !actions.firstChild;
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

  const footer = h("div", { class: "panel season-bar", hidden: true }, rules, actions);
  return {
    element: h("div", { class: "stack" }, choice, divisions, footer, clubs.element),
    refresh,
  };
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
