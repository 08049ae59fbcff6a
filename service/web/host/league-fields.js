// The fields that create a league, and that change one.

import { t } from "../core/language.js";
import { houseRuleFields } from "../rules/house-rule-fields.js";
import { checkbox } from "../shell/controls.js";
import { descriptionField, placeField, writtenTexts } from "./dates.js";
import { moreOptions, numberField, titleField } from "./plan-fields.js";

/**
 * Builds the fields. `request` turns their values into the body of a request.
 * @param {import("../core/types.js").Api["LeagueDetails"]} [now] The league that is being changed.
 */
export function leagueFields(now) {
  const { divisions = 1, movers = 2, best_of } = now ?? {};
  const house = houseRuleFields(now?.rules);
  const elements = [
    titleField(now?.name),
    placeField(now?.place),
    numberField(t("host-divisions"), "divisions", {
      min: 1,
      max: 20,
      value: divisions,
      required: true,
    }),
    house.element,
    moreOptions(
      descriptionField(now?.description),
      numberField(t("host-movers"), "movers", { min: 0, value: movers, required: true }),
      numberField(t("host-best-of"), "best_of", {
        min: 1,
        value: best_of,
        placeholder: t("host-all"),
      }),
      checkbox(t("host-public"), { name: "public", checked: now?.public }),
      checkbox(t("host-invited"), { name: "invited", checked: now?.signup === "invited" }),
    ),
  ];

  /** @param {Record<string, string>} values */
  const request = (values) => ({
    ...writtenTexts(values),
    name: values.name,
    divisions: Number(values.divisions),
    movers: Number(values.movers),
    best_of: Number(values.best_of) || null,
    public: "public" in values,
    signup: /** @type {"invited" | "open"} */ ("invited" in values ? "invited" : "open"),
    rules: house.chosen(),
  });
  return { elements, request };
}
