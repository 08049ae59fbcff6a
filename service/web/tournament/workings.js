// Shows how one player's rank is worked out. Every figure comes from the server.

import { api } from "../core/api.js";
import { h } from "../core/dom.js";
import { number, t } from "../core/language.js";
import { dataTable, figure, score } from "../host/data-table.js";
import { dialog } from "../shell/controls.js";
import { everyEntrant } from "./requests.js";
import { roundName } from "./wording.js";

/** A lot has up to fifteen digits, of which the first six are enough to tell two apart. */
const LOT_UNIT = 1e9;

/**
 * @param {import("./following.js").FollowedTournament} followed
 * @param {import("../core/types.js").Api["StandingRow"]} row
 */
export async function showWorkings(followed, row) {
  const { path, signal, tournament } = followed;
  const [entrants, penalties] = await Promise.all([
    everyEntrant(followed),
    api.get("/v1/tournaments/{tournament}/penalties", { path, signal }),
  ]);
  const names = new Map(entrants.map(({ id, name }) => [id, name]));
  const { opponents_mean, opponents_mean_exact, first_places, lot } = row.tie_breaks;

  const points = [
    ...row.results.map(({ round, place, size, points }) => {
      const name = roundName(tournament.seated_rounds[round - 1] ?? { number: round });
      return line(
        `${name}: ${place ? t("tournament-place-of", { place, players: size }) : t("tournament-not-played")}`,
        score(points),
      );
    }),
    ...penalties.items
      .filter(({ entrant }) => entrant === row.entrant)
      .map(({ reason, points }) =>
        line(`${t("tournament-penalty")}: ${reason ?? ""}`, `−${score(points)}`),
      ),
    total(t("tournament-total"), row.points, row.points_exact),
  ];
  const opponents = [
    ...row.opponents.map(({ entrant, points }) => line(names.get(entrant) ?? "", score(points))),
    total(t("tournament-mean"), opponents_mean, opponents_mean_exact),
  ];
  /** @param {string} title @param {HTMLTableRowElement[]} lines */
  const sum = (title, lines) =>
    dataTable(title, [[title], [t("tournament-points"), "numeric"]], lines);

  await dialog(`${row.rank}. ${row.name}`, () => [
    row.final_place !== null &&
      h("p", null, t("tournament-final-place", { place: row.final_place })),
    row.reached_round !== null &&
      h("p", null, t("tournament-reached", { round: row.reached_round })),
    sum(t("tournament-results"), points),
    sum(t("tournament-first-tie-break"), opponents),
    dataTable(
      t("tournament-later-tie-breaks"),
      [[t("tournament-later-tie-breaks")], [t("tournament-value"), "numeric"]],
      [
        line(t("tournament-first-places"), number(first_places)),
        line(t("tournament-lot"), number(Math.floor(lot / LOT_UNIT))),
      ],
    ),
  ]);
}

/**
 * @param {string} label
 * @param {string} value
 */
function line(label, value) {
  return h("tr", null, h("th", { scope: "row" }, label), figure(value));
}

/**
 * @param {string} label
 * @param {number} value
 * @param {string} exact A fraction, which tells apart two figures that round alike.
 */
function total(label, value, exact) {
  const shown = exact.includes("/") ? `${exact} ≈\u00a0${score(value)}` : score(value);
  return h("tr", null, h("th", { scope: "row", class: "total" }, label), figure(shown, "total"));
}
