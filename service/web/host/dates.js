// When and where something is played: the fields that ask, and the lines that say.

import { h } from "../core/dom.js";
import { language, t } from "../core/language.js";
import { checkbox, field } from "../shell/controls.js";

/** @typedef {{ starts_at?: string | null, place?: string | null, description?: string | null }} Particulars */

const MINUTE = 60_000;
/** In seconds. */
export const DAY = 86_400;

const WITH_WEEKDAY = new Intl.DateTimeFormat(language, {
  weekday: "short",
  day: "numeric",
  month: "short",
  year: "numeric",
  hour: "numeric",
  minute: "2-digit",
});

/**
 * Says a time in the reader's zone.
 * @param {string} time RFC 3339
 */
export function when(time) {
  return WITH_WEEKDAY.format(new Date(time));
}

/**
 * Returns a time as a `datetime-local` input takes it: in the reader's zone, to the minute.
 * @param {number} time
 */
export function localTime(time) {
  return new Date(time - new Date(time).getTimezoneOffset() * MINUTE).toISOString().slice(0, 16);
}

/**
 * Builds an input for a time in the reader's zone. `chosen` gives it as RFC 3339, or null.
 * @param {string | null | undefined} time
 * @param {import("../core/dom.js").Props} [props]
 */
export function timeInput(time, props) {
  const value = time ? localTime(Date.parse(time)) : "";
  const limits = { min: "1971-01-02T00:00", max: "2199-12-30T00:00" };
  const input = h("input", { type: "datetime-local", value, ...limits, ...props });
  const edited = () => /** @type {string | null} */ (new Date(input.value).toJSON());
  return { input, chosen: () => (input.value === value ? (time ?? null) : edited()) };
}

/**
 * Builds the field for the start. Whether it is automatic is asked once there is a time to come.
 * @param {Particulars & { auto_start?: boolean }} [now]
 * @param {boolean} [ask] False where it cannot start by itself any more, or always does.
 * @param {string} [hint]
 */
export function startFields(now, ask = true, hint = undefined) {
  const { input, chosen } = timeInput(now?.starts_at, { oninput: fit, onchange: fit });
  const automatic = checkbox(t("dates-auto-start"), { checked: now?.auto_start });

  function fit() {
    automatic.hidden = !ask || !(Date.parse(input.value) > Date.now() - MINUTE);
  }

  function isAutomatic() {
    if (!automatic.hidden) return Boolean(automatic.querySelector(":checked"));
    return chosen() === now?.starts_at && now?.auto_start;
  }

  fit();
  return {
    elements: [field(t("dates-starts"), input, hint), automatic],
    chosen: () => ({ starts_at: chosen(), ...(ask && { auto_start: isAutomatic() }) }),
  };
}

/** @param {string | null} [value] */
export function placeField(value) {
  return field(t("dates-place"), h("input", { name: "place", maxlength: 200, value }));
}

/** @param {string | null} [value] */
export function descriptionField(value) {
  const text = h("textarea", { name: "description", maxlength: 4000, rows: 3 }, value);
  return field(t("dates-description"), text);
}

/**
 * Turns the values of `placeField` and `descriptionField` into the fields of a request.
 * @param {Record<string, string>} values
 */
export function writtenTexts({ place, description }) {
  return { place: place.trim() || null, description: description.trim() || null };
}

/**
 * Returns the lines that go under a heading.
 * @param {Particulars} particulars
 */
export function particularLines({ starts_at, place, description }) {
  const facts = [starts_at && when(starts_at), place].filter(Boolean).join(" · ");
  return [
    facts && h("p", null, h("strong", null, facts)),
    description && h("p", { class: "event-description" }, description),
  ].filter((line) => line instanceof HTMLElement);
}
