// Everyone's rating, and one player's history.

import { api } from "../core/api.js";
import { h } from "../core/dom.js";
import { dateTime, t } from "../core/language.js";
import { oneAtATime } from "../core/one-at-a-time.js";
import { stableList } from "../core/stable-list.js";
import { clubLine } from "../host/clubs.js";
import { dataTable, figure, rankedRow, score } from "../host/data-table.js";
import { EVERYONE } from "../host/listing.js";
import { retrying } from "../host/retrying.js";
import { search } from "../host/search.js";
import { showError } from "../shell/notices.js";
import { chart } from "./chart.js";
import { statisticsButton } from "./statistics.js";

/** @import { Api } from "../core/types.js" */

/** @param {import("./screen.js").LeagueContext} context */
export function ratings({ league, path, signal }) {
  /** @type {Api["RatingRow"][]} */
  let rows = [];
  let chosen = league.member;
  const summary = h("div");
  const games = h("div");
  const details = h(
    "details",
    { class: "event-more", hidden: true },
    h("summary", null, t("league-game-by-game")),
    games,
  );
  const history = h(
    "section",
    { class: "panel stack rating-history", tabindex: -1 },
    summary,
    details,
  );
  const body = h("tbody");
  const showSummary = stableList(summary, overview);
  const showGames = stableList(games, figures);
  const showRows = stableList(body, line);
  const finder = search(retrying(() => refresh(), signal));
  const table = dataTable(
    t("league-ratings"),
    [
      ["#", "event-rank"],
      [t("league-player")],
      [t("league-games"), "numeric"],
      [t("league-rating"), "numeric"],
    ],
    body,
  );
  const list = h("div", { class: "panel stack", hidden: true }, finder.box, table, finder.footer);

  const best = (limit = EVERYONE) =>
    api.get("/v1/leagues/{league}/ratings", { path, query: { limit }, signal });
  /** @param {Api["RatingRow"]} row */
  const isChosen = ({ member }) => member === chosen;

  const refresh = oneAtATime(async () => {
    const { items, next } = await best(finder.enough());
    rows = chosen && next && !items.some(isChosen) ? (await best()).items : items;
    const row = rows.find(isChosen) ?? rows[0];
    list.hidden = details.hidden = !row;
    draw();
    if (row) await showHistory(row);
    else showSummary([null]);
  });

  function draw() {
    showRows(finder.narrow(rows, ({ name }) => [name]));
  }

  /** @param {Api["RatingRow"]} row */
  function line(row) {
    const { member: id, name, bot, rank } = row;
    return rankedRow(
      { id, name, bot, rank, notes: clubLine(row), yours: id === league.member },
      () => showHistory(row).then(() => history.focus(), showError),
      figure(row.games, "soft"),
      figure(score(row.rating), "total"),
    );
  }

  /** @param {Api["RatingRow"]} row */
  async function showHistory(row) {
    const { member } = row;
    chosen = member;
    const { items } = await api.get("/v1/leagues/{league}/ratings/{member}", {
      path: { ...path, member },
      query: { limit: EVERYONE },
      signal,
    });
    if (chosen !== member) return;
    showSummary([{ league: league.id, row, points: items }]);
    showGames([items]);
  }

  return { element: h("div", { class: "event-halves" }, history, list), refresh };
}

/** @param {{ league: string, row: Api["RatingRow"], points: Api["RatingPoint"][] } | null} rated */
function overview(rated) {
  if (!rated) return h("p", null, t("league-no-ratings"));
  const { member, name, rating, games } = rated.row;
  return h(
    "div",
    { class: "stack" },
    h("h2", null, name),
    h("p", null, t("league-rating-after", { rating: score(rating), games })),
    chart(rated.points),
    h("small", { class: "soft" }, t("league-rating-hint")),
    statisticsButton(rated.league, member),
  );
}

/** @param {Api["RatingPoint"][]} points */
function figures(points) {
  const lines = points.map(({ at, place, rating }) =>
    h("tr", null, h("th", { scope: "row" }, dateTime(at)), figure(place), figure(score(rating))),
  );
  return dataTable(
    t("league-game-by-game"),
    [[t("league-when")], [t("league-place"), "numeric"], [t("league-rating"), "numeric"]],
    lines.reverse(),
  );
}
