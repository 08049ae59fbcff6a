// Finds the field that is at fault, and says why. A browser would say it in the language of its
// own menus, and not the page's.

import { Problem } from "../core/api.js";
import { t } from "../core/language.js";

/** @typedef {HTMLInputElement} Control Or a select or a textarea, which have all that is used. */

/** @param {Control} control */
export function whyInvalid(control) {
  const { validity, type, title, min, max, minLength } = control;
  if (validity.customError) return control.validationMessage;
  if (validity.badInput) return t("shell-field-unreadable");
  if (validity.valueMissing) return t("shell-field-missing");
  if (validity.tooShort) return t("shell-field-short", { count: minLength });
  if (validity.rangeUnderflow && type === "number") return t("shell-field-small", { limit: min });
  if (validity.rangeOverflow && type === "number") return t("shell-field-big", { limit: max });
  if (validity.rangeUnderflow) return t("shell-field-early");
  if (validity.rangeOverflow) return t("shell-field-late");
  if (validity.stepMismatch) return t("shell-field-precise");
  return title || t("shell-field-unreadable");
}

/**
 * Returns the control that the server's refusal is about, if it names one.
 * @param {HTMLFormElement} form
 * @param {unknown} error
 */
export function controlAtFault(form, error) {
  if (!(error instanceof Problem)) return undefined;
  const { field, cause, reason } = /** @type {Record<string, any>} */ (error.params);
  const name = String(field ?? cause?.params?.field ?? reason)
    .split(".")
    .pop();
  return [.../** @type {Iterable<Control>} */ (form.elements)].find((each) => each.name === name);
}
