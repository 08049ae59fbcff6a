// The standings of clubs, in a tournament or a season. They are hidden until two have a result.

import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { stableList } from "../core/stable-list.js";
import { clubUnderName } from "../people/club.js";
import { dataTable, figure, score } from "./data-table.js";

/** @import { Api } from "../core/types.js" */

export function clubStandings() {
  const body = h("tbody");
  const showRows = stableList(body, line);
  const element = h(
    "section",
    { class: "panel stack", hidden: true },
    h("h2", null, t("records-clubs")),
    dataTable(
      t("records-clubs"),
      [["#", "event-rank"], [t("records-club")], [t("league-points"), "numeric"]],
      body,
    ),
    h("small", { class: "soft" }, t("records-clubs-hint")),
  );

  /** @param {Api["ClubStandings"]} clubs */
  function show({ items }) {
    element.hidden = items.length < 2;
    showRows(items);
  }

  return { element, show };
}

/** @param {Api["ClubRow"]} row */
function line({ rank, club, points, scorers }) {
  const who = scorers.map((scorer) => `${scorer.name}\u00a0${score(scorer.points)}`).join(" · ");
  return h(
    "tr",
    null,
    h("td", { class: "event-rank" }, rank),
    h(
      "th",
      { scope: "row" },
      h("strong", null, club),
      h("small", { class: "soft event-club" }, who),
    ),
    figure(score(points), "total"),
  );
}

/** @param {{ name: string, club: string | null }} person */
export function clubLine(person) {
  const club = clubUnderName(person);
  return club && h("small", { class: "soft event-club" }, club);
}
