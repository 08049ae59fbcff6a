// The fields that tournaments, fixtures and leagues have in common.

import { h } from "../core/dom.js";
import { field, select } from "../shell/controls.js";
import { w } from "./words.js";

/** @import { Child, Props } from "../core/dom.js" */
/** @import { Api } from "../core/types.js" */

export function titleField(value = "") {
  const props = { name: "name", required: true, maxlength: 64, autocomplete: "off", value };
  return field(w.name, h("input", props));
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
  return numberField(w.rounds, "rounds", { min: 1, max: 30, value, required: true });
}

export function venueField() {
  const choices = Object.entries(w.venues).map(([value, label], index) =>
    h("label", null, h("input", { type: "radio", name: "venue", value, checked: !index }), label),
  );
  return h("fieldset", { class: "event-venue" }, h("legend", null, w.venue), choices);
}

/** @param {...Child} online Further fields that only matter online. */
export function tableFields(...online) {
  return [
    numberField(w.tableSize, "table_size", { min: 3, max: 5, value: 4, required: true }),
    field(w.forfeit, h("input", { name: "forfeit", maxlength: 64, placeholder: w.aBeer })),
    h(
      "div",
      { class: "stack event-online" },
      field(w.mode, select({ name: "mode" }, Object.entries(w.modes))),
      numberField(w.turnSeconds, "turn_seconds", { min: 5, value: 60, placeholder: w.noLimit }),
      ...online,
    ),
  ];
}

/**
 * What `venueField` and `tableFields` were given.
 * @param {Record<string, string>} values
 */
export function tableRules(values) {
  return {
    venue: /** @type {Api["TournamentDetails"]["venue"]} */ (values.venue),
    mode: /** @type {Api["TournamentDetails"]["mode"]} */ (values.mode),
    table_size: Number(values.table_size),
    turn_seconds: Number(values.turn_seconds) || null,
    forfeit: values.forfeit.trim() || null,
  };
}

/** @param {...Child} fields */
export function moreOptions(...fields) {
  const details = h(
    "details",
    { class: "event-more" },
    h("summary", null, w.moreOptions),
    h("div", { class: "stack" }, ...fields),
  );
  // The browser cannot point at a wrong value that is folded away.
  details.addEventListener("invalid", () => (details.open = true), { capture: true });
  return details;
}
