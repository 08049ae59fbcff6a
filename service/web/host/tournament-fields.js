// The fields that create a tournament, and that change one.

import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { houseRuleFields, rulesAndBreakFields } from "../rules/house-rule-fields.js";
import { checkbox, field, select } from "../shell/controls.js";
import { DAY, descriptionField, placeField, startFields, writtenTexts } from "./dates.js";
import {
  moreOptions,
  numberField,
  roundsField,
  tableFields,
  tableRules,
  titleField,
  venueField,
} from "./plan-fields.js";

/** @import { Api } from "../core/types.js" */
/** @typedef {Api["NewTournament"]["format"]} Format */

const MOST_ENTRANTS = 20_000;

/**
 * Builds the fields. `request` turns their values into the body of a request.
 * @param {Api["TournamentDetails"]} [now] The tournament that is being changed.
 * @param {Api["LeagueDetails"]} [league] A new one starts from its rules and its place.
 */
export function tournamentFields(now, league) {
  const seated = Boolean(now?.seated_rounds.length);
  const formats = /** @type {const} */ (["swiss", "round_robin", "knockout"]);
  const format = select(
    { name: "format", onchange: fitFormat, disabled: seated },
    formats.map((value) => [value, t(`host-format-${value}`)]),
    now?.format,
  );
  const hint = h("small", { class: "soft", "aria-live": "polite" });
  const rounds = roundsField(now?.rounds ?? 3);
  const final = checkbox(t("host-final"), { name: "final", checked: now?.final });
  const house = now ? houseRuleFields(now.rules) : rulesAndBreakFields(league?.rules);
  const start = startFields(now, !seated);
  const chosen = () => /** @type {Format} */ (format.value);

  function fitFormat() {
    hint.textContent = seated ? t("undo-fixed") : t(`host-format-hint-${chosen()}`);
    rounds.hidden = final.hidden = chosen() === "knockout";
    rounds.querySelector("input")?.toggleAttribute("disabled", rounds.hidden);
  }

  /** @param {Record<string, string>} values */
  function request(values) {
    const rules = house.chosen();
    return {
      ...tableRules(values),
      ...("break_seconds" in rules ? rules : { rules }),
      ...start.chosen(),
      ...writtenTexts(values),
      name: values.name,
      format: chosen(),
      rounds: Number(values.rounds) || null,
      final: "final" in values && !final.hidden,
      auto_advance: "auto_advance" in values,
      public: "public" in values,
      signup: /** @type {"invited" | "open"} */ ("invited" in values ? "invited" : "open"),
      require_login: "require_login" in values,
      allow_bots: "allow_bots" in values,
      cap: Number(values.cap) || MOST_ENTRANTS,
      check_in_seconds: 60 * Number(values.check_in) || undefined,
      ...(values.days && { window_seconds: DAY * Number(values.days) }),
      round_seconds: 60 * Number(values.round_limit) || null,
    };
  }

  fitFormat();
  const elements = [
    titleField(now?.name),
    start.elements,
    venueField(now?.venue, seated),
    h("div", { class: "event-pair" }, field(t("host-format"), format), rounds),
    hint,
    // Once a round is open, it is its deadline that is moved.
    now?.venue === "offline" &&
      now.window_seconds !== null &&
      !seated &&
      numberField(t("league-days-for-round"), "days", {
        min: 0.01,
        max: 366,
        step: "any",
        value: now.window_seconds / DAY,
        required: true,
      }),
    house.element,
    moreOptions(
      placeField((now ?? league)?.place),
      descriptionField(now?.description),
      h(
        "div",
        null,
        final,
        checkbox(t("host-auto-advance"), { name: "auto_advance", checked: now?.auto_advance }),
        checkbox(t("host-public"), { name: "public", checked: now?.public }),
        checkbox(t("host-invited"), { name: "invited", checked: now?.signup === "invited" }),
        checkbox(t("host-require-login"), { name: "require_login", checked: now?.require_login }),
        checkbox(t("host-allow-bots"), { name: "allow_bots", checked: now?.allow_bots ?? true }),
      ),
      numberField(t("host-cap"), "cap", {
        min: 3,
        max: MOST_ENTRANTS,
        value: now?.cap === MOST_ENTRANTS ? null : now?.cap,
        placeholder: t("host-no-limit"),
      }),
      tableFields(
        now,
        // In fixtures, the time to come to the table is the whole round.
        !now?.window_seconds &&
          minutesField(t("host-check-in-minutes"), "check_in", now?.check_in_seconds ?? 180),
        minutesField(t("host-round-minutes"), "round_limit", now?.round_seconds, true),
      ),
    ),
  ];
  return { elements, request };
}

/**
 * @param {string} label
 * @param {string} name
 * @param {number | null | undefined} seconds
 */
function minutesField(label, name, seconds, optional = false) {
  const value = seconds && Number((seconds / 60).toFixed(2));
  const placeholder = optional ? t("host-no-limit") : null;
  return numberField(label, name, {
    min: Math.min(value || 1, 1),
    step: "any",
    value,
    placeholder,
  });
}
