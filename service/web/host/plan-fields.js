// The fields that tournaments, fixtures and leagues have in common.

import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { field, select } from "../shell/controls.js";

/** @import { Child, Props } from "../core/dom.js" */
/** @import { Api } from "../core/types.js" */

export function titleField(value = "") {
  const props = { name: "name", required: true, maxlength: 64, autocomplete: "off", value };
  return field(t("host-name"), h("input", props));
}

/**
 * @param {string} label
 * @param {string} name
 * @param {Props} props
 */
export function numberField(label, name, props) {
  return field(label, h("input", { type: "number", inputmode: "numeric", name, ...props }));
}

/** @param {number} value */
export function roundsField(value) {
  return numberField(t("host-rounds"), "rounds", { min: 1, max: 30, value, required: true });
}

export function venueField(chosen = "offline", disabled = false) {
  const choices = /** @type {const} */ (["offline", "online"]).map((value) =>
    h(
      "label",
      null,
      h("input", { type: "radio", name: "venue", value, checked: value === chosen }),
      t(`host-venue-${value}`),
    ),
  );
  const legend = h("legend", null, t("host-venue"));
  const element = h(
    "fieldset",
    { class: "event-venue", "data-venue": chosen, disabled },
    legend,
    choices,
  );
  // The stylesheet goes by this to hide the fields that only matter online.
  element.addEventListener("change", () => {
    element.dataset.venue = element.querySelector(":checked")?.getAttribute("value") ?? chosen;
  });
  return element;
}

/**
 * @param {Api["TournamentDetails"]} [now] The tournament that is being changed.
 * @param {...Child} online Further fields that only matter online.
 */
export function tableFields(now, ...online) {
  const { table_size = 4, turn_seconds = 60, forfeit, mode, seated_rounds } = now ?? {};
  return [
    numberField(t("host-table-size"), "table_size", {
      min: 3,
      max: 5,
      value: table_size,
      required: true,
    }),
    field(
      t("host-forfeit"),
      h("input", {
        name: "forfeit",
        maxlength: 64,
        placeholder: t("host-a-beer"),
        value: forfeit,
        disabled: Boolean(seated_rounds?.length),
      }),
    ),
    h(
      "div",
      { class: "stack event-online" },
      field(
        t("host-mode"),
        select(
          { name: "mode" },
          [
            ["pub", t("host-mode-pub")],
            ["strict", t("host-mode-strict")],
          ],
          mode,
        ),
      ),
      numberField(t("host-turn-seconds"), "turn_seconds", {
        min: 5,
        step: "any",
        value: turn_seconds,
        placeholder: t("host-no-limit"),
      }),
      ...online,
    ),
  ];
}

/**
 * Turns the values of `venueField` and `tableFields` into the fields of a request.
 * @param {Record<string, string>} values
 */
export function tableRules(values) {
  return {
    venue: /** @type {Api["TournamentDetails"]["venue"]} */ (values.venue),
    mode: /** @type {Api["TournamentDetails"]["mode"]} */ (values.mode),
    table_size: Number(values.table_size),
    turn_seconds: Number(values.turn_seconds) || null,
    forfeit: values.forfeit?.trim() || null,
  };
}

/** @param {...Child} fields */
export function moreOptions(...fields) {
  const details = h(
    "details",
    { class: "event-more" },
    h("summary", null, t("host-more-options")),
    h("div", { class: "stack" }, ...fields),
  );
  // Open the section, since the browser cannot show an invalid field that is collapsed.
  details.addEventListener("invalid", () => (details.open = true), { capture: true });
  return details;
}
