// The way to a league's statistics, history and files.

import { download } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { embedButton } from "../embed/snippet.js";
import { button, dialog, field, select } from "../shell/controls.js";
import { seasonName } from "./season-name.js";

/** @import { LeagueContext } from "./screen.js" */

/** @param {LeagueContext} context */
export function moreButton(context) {
  const open = () => dialog(context.league.name, () => choices(context));
  return button(t("tournament-more"), open, { class: "button small" });
}

/** @param {LeagueContext} context */
function choices({ league, path }) {
  const takesPart = Boolean(league.role || league.division);
  const numbers = Array.from({ length: league.season }, (_, index) => league.season - index);
  const picker = select(
    {},
    numbers.map((season) => [season, seasonName(season, league)]),
  );

  function table() {
    const season = Number(picker.value);
    const name = `${league.name} - ${t("host-season", { season })}.csv`;
    return download("/v1/leagues/{league}/table.csv", { path, query: { season } }, name);
  }

  /** @param {"ratings" | "members" | "results"} file */
  function sheet(file) {
    const name = `${league.name} - ${t(`league-${file}`)}.csv`;
    return button(t(`league-${file}`), () =>
      download(`/v1/leagues/{league}/${file}.csv`, { path }, name),
    );
  }

  const whole = () => download("/v1/leagues/{league}/export.json", { path }, `${league.name}.json`);
  const link = (/** @type {string} */ page, /** @type {string} */ label) =>
    h("a", { class: "button", href: `#/league/${league.id}/${page}` }, label);
  const hasResults = takesPart || league.signup === "open";
  return [
    link("statistics", t("account-statistics")),
    takesPart && link("history", t("records-history")),
    league.role && embedButton("league", () => league),
    h("h3", null, t("tournament-downloads")),
    league.season > 1 && field(t("records-which-table"), picker),
    h(
      "div",
      { class: "row" },
      button(t("league-table"), table),
      sheet("ratings"),
      sheet("members"),
      hasResults && sheet("results"),
    ),
    hasResults && [
      h("h3", null, t("records-for-programs")),
      button(t("records-whole-league"), whole),
    ],
  ];
}
