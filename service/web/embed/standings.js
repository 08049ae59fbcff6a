// The standings that a club's site frames. It never reads the session, so it sends no token.

import { Client } from "../../client/client.js";
import { mayPass } from "../../client/errors.js";
import { fill, h, stylesheet } from "../core/dom.js";
import { language, t } from "../core/language.js";
import { site } from "../core/site.js";
import { dataTable, figure, score, tag } from "../host/data-table.js";
import { seasonName } from "../league/season-name.js";
import { poll } from "../shell/polling.js";
import { notes, statusText } from "../tournament/wording.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Api } from "../core/types.js" */

stylesheet("/web/embed/embed.css");

const USUAL_ROWS = 10;
const MOST_ROWS = 100;
const TOURNAMENT_POLL = 3000;

const asked = new URLSearchParams(location.search);
const limit = Math.min(MOST_ROWS, wholeNumber("rows") ?? USUAL_ROWS);
const [tournament, league] = [asked.get("tournament") ?? "", asked.get("league")];

const title = h("a", { target: "_blank", rel: "noopener" }, t("tournament-standings"));
const stage = h("p");
const rows = h("div");
const trouble = h("p", { role: "status" });
const client = new Client(site, {
  language,
  storage: new Map(),
  onConnection: (up) => fill(trouble, !up && t("embed-reconnecting")),
});

document.body.append(
  h("main", null, h("header", null, h("h1", null, title), stage, trouble), rows),
);
poll(refresh, new AbortController().signal, league ? undefined : TOURNAMENT_POLL);
refresh();

async function refresh() {
  try {
    if (league) await refreshSeason(league);
    else if (tournament) await refreshTournament();
    else return fill(trouble, t("embed-not-found"));
    fill(trouble);
  } catch (error) {
    showTrouble(error);
  }
}

/** It holds no stream, since a browser opens only six connections for all of a page's frames. */
async function refreshTournament() {
  const path = { tournament };
  const details = await client.get("/v1/tournaments/{tournament}", { path });
  showHeading(details.name, `tournament/${details.id}`, statusText(details));
  const query = { limit, workings: false };
  showStandings(await client.get("/v1/tournaments/{tournament}/standings", { path, query }));
}

/** @param {string} league */
async function refreshSeason(league) {
  const path = { league };
  const query = { limit, season: wholeNumber("season"), division: wholeNumber("division") };
  const details = await client.get("/v1/leagues/{league}", { path });
  const { id, name, divisions } = details;
  const { items, season } = await client.get("/v1/leagues/{league}/table", { path, query });
  showHeading(name, `league/${id}`, seasonName(season, details));
  showTables(
    [...new Set(items.map((row) => row.division))].map((division) =>
      table(
        divisions > 1 || division > 1 ? t("league-division", { division }) : t("tournament-player"),
        items.filter((row) => row.division === division).map((row) => line(row)),
      ),
    ),
  );
}

/**
 * @param {string} name
 * @param {string} screen
 * @param {string} status
 */
function showHeading(name, screen, status) {
  document.title = title.textContent = name;
  title.href = `${site}/#/${screen}`;
  stage.textContent = status;
}

/** @param {Api["Standings"]} standings */
function showStandings({ items }) {
  const lines = items.map((row) => line(row, notes(row)));
  showTables(lines.length ? [table(t("tournament-player"), lines)] : []);
}

/** @param {HTMLElement[]} tables */
function showTables(tables) {
  const next = h("div", null, tables.length ? tables : h("p", null, t("tournament-nobody-yet")));
  if (!next.isEqualNode(rows.firstChild)) fill(rows, next);
}

/**
 * @param {string} heading
 * @param {HTMLTableRowElement[]} lines
 */
function table(heading, lines) {
  const columns = /** @type {[string, string?][]} */ ([
    ["#", "numeric"],
    [heading],
    [t("tournament-points"), "numeric"],
  ]);
  return dataTable(t("tournament-standings"), columns, lines);
}

/**
 * @param {Api["StandingRow"] | Api["SeasonRow"]} row
 * @param {Child} [tags]
 */
function line({ rank, name, bot, points }, tags) {
  return h(
    "tr",
    null,
    figure(rank),
    h("th", { scope: "row" }, name, bot && tag(t("host-bot")), tags),
    figure(score(points), "total"),
  );
}

/** @param {unknown} error */
function showTrouble(error) {
  fill(trouble, mayPass(error) ? t("embed-reconnecting") : t("embed-not-found"));
}

/** @param {string} name */
function wholeNumber(name) {
  const value = Number(asked.get(name));
  return Number.isInteger(value) && value > 0 ? value : undefined;
}
