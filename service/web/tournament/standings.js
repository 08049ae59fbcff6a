import { api } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { oneAtATime } from "../core/one-at-a-time.js";
import { stableList } from "../core/stable-list.js";
import { clubLine, clubStandings } from "../host/clubs.js";
import { dataTable, figure, rankedRow, score } from "../host/data-table.js";
import { retrying } from "../host/retrying.js";
import { search } from "../host/search.js";
import { button } from "../shell/controls.js";
import { showError } from "../shell/notices.js";
import { everyEntrant } from "./requests.js";
import { notes } from "./wording.js";
import { showWorkings } from "./workings.js";

/** @import { Api } from "../core/types.js" */

/** @param {import("./following.js").FollowedTournament} followed */
export function standings(followed) {
  /** @type {{ rows: Api["StandingRow"][], seq: number, search: string, limit: number }} */
  let fetched = { rows: [], seq: 0, search: "", limit: 0 };
  const body = h("tbody");
  const show = stableList(body, line);
  const clubs = clubStandings();
  const finder = search(retrying(() => refresh(), followed.signal));
  const findMe = button(t("tournament-find-me"), lookForYou, { hidden: true });

  async function lookForYou() {
    const you = (await everyEntrant(followed)).find(
      ({ id }) => id === followed.tournament.you.entrant,
    );
    await finder.lookFor(you?.name ?? "");
  }

  // Standings with their workings are large, so fetch only the rows that are shown.
  const refresh = oneAtATime(async () => {
    const { path, signal, tournament } = followed;
    const [search, limit] = [finder.text(), finder.wanted()];
    if (fetched.seq !== tournament.seq)
      clubs.show(await api.get("/v1/tournaments/{tournament}/clubs", { path, signal }));
    if (fetched.seq !== tournament.seq || fetched.search !== search || fetched.limit < limit)
      fetched = { rows: await firstRows(search, limit), seq: tournament.seq, search, limit };
    const lines = finder
      .part(fetched.rows, tournament.entrants)
      .map((row) => ({ row, yours: row.entrant === tournament.you.entrant }));
    show(lines);
    findMe.hidden = !tournament.you.entrant || lines.some(({ yours }) => yours);
  });

  /**
   * @param {string} search
   * @param {number} count
   */
  async function firstRows(search, count) {
    const { path, signal } = followed;
    /** @type {Api["StandingRow"][]} */
    const rows = [];
    for (;;) {
      const query = { search, after: rows.length, limit: count - rows.length };
      const page = await api.get("/v1/tournaments/{tournament}/standings", { path, signal, query });
      rows.push(...page.items);
      if (!page.next || rows.length === count) return rows;
    }
  }

  /** @param {{ row: Api["StandingRow"], yours: boolean }} line */
  function line({ row, yours }) {
    const { entrant: id, rank, name, bot, tie_breaks } = row;
    const places = row.results.map(({ place }) =>
      h("span", { class: "place", "data-place": place }, place ?? "–"),
    );
    return rankedRow(
      { id, rank, name, bot, yours, notes: [notes(row), clubLine(row)] },
      () => showWorkings(followed, row).catch(showError),
      h("td", { class: "wide" }, h("div", { class: "places" }, places)),
      figure(score(row.points), "total"),
      figure(score(tie_breaks.opponents_mean), "soft"),
      figure(tie_breaks.first_places, "soft wide"),
    );
  }

  const table = dataTable(
    t("tournament-standings"),
    [
      ["#", "event-rank"],
      [t("tournament-player")],
      [t("tournament-places-by-round"), "wide"],
      [t("tournament-points"), "numeric"],
      [t("tournament-opponents"), "numeric"],
      [t("tournament-first-places"), "numeric wide"],
    ],
    body,
  );
  const hint = h("small", { class: "soft" }, t("tournament-tie-break-hint"));
  const players = h(
    "div",
    { class: "panel stack" },
    finder.box,
    findMe,
    table,
    finder.footer,
    hint,
  );
  return { element: h("div", { class: "stack" }, players, clubs.element), refresh };
}
