// A league's tournaments and fixtures.

import { api } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { go } from "../core/router.js";
import { DAY, descriptionField, placeField, startFields, writtenTexts } from "../host/dates.js";
import { listing, tournamentItem } from "../host/listing.js";
import { newTournament } from "../host/new-tournament.js";
import {
  moreOptions,
  numberField,
  roundsField,
  tableFields,
  tableRules,
  titleField,
  venueField,
} from "../host/plan-fields.js";
import { rulesAndBreakFields } from "../rules/house-rule-fields.js";
import { button, dialog, field, form, select } from "../shell/controls.js";
import { divisionOptions } from "./members.js";
import { offerSubscription } from "./subscription.js";

/** @import { LeagueContext } from "./screen.js" */

/** @param {LeagueContext} context */
export function calendar(context) {
  const { league, signal } = context;
  const events = listing(
    (page) => api.get("/v1/tournaments", { query: { league: league.id, ...page }, signal }),
    tournamentItem,
    league.signup === "open" || league.role || league.division
      ? t("host-no-tournaments")
      : t("league-events-for-members"),
  );
  const actions = h(
    "div",
    { class: "row" },
    button(t("host-new-tournament"), () => newTournament(league), { class: "button primary" }),
    button(t("league-new-fixtures"), () => newFixtures(context)),
  );
  const subscribe = button(t("dates-subscribe"), () => offerSubscription(league.id));
  return {
    element: h(
      "div",
      { class: "panel stack" },
      league.role && !league.cancelled && actions,
      events.element,
      subscribe,
    ),
    refresh: events.refresh,
  };
}

/** @param {LeagueContext} context */
function newFixtures({ league, path }) {
  const house = rulesAndBreakFields(league.rules);
  const start = startFields(undefined, false, t("dates-fixtures-start"));

  /** @param {Record<string, string>} values */
  async function schedule(values) {
    const { id } = await api.post("/v1/leagues/{league}/fixtures", {
      path,
      body: {
        ...tableRules(values),
        ...house.chosen(),
        ...start.chosen(),
        ...writtenTexts(values),
        name: values.name,
        rounds: Number(values.rounds),
        division: Number(values.division ?? 1),
        window_seconds: DAY * Number(values.days),
        public: league.public,
      },
    });
    go(`/tournament/${id}`);
  }

  return dialog(t("league-new-fixtures"), () =>
    form(
      t("host-create"),
      schedule,
      h("p", { class: "soft" }, t("league-fixtures-hint")),
      titleField(),
      start.elements,
      venueField(),
      league.divisions > 1 &&
        field(t("league-which-division"), select({ name: "division" }, divisionOptions(league))),
      roundsField(5),
      numberField(t("league-days-for-round"), "days", {
        min: 1,
        max: 366,
        value: 7,
        required: true,
      }),
      house.element,
      moreOptions(placeField(league.place), descriptionField(), tableFields()),
    ),
  );
}
