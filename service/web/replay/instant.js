import { h } from "../core/dom.js";
import { language } from "../core/language.js";

const clock = new Intl.DateTimeFormat(language, {
  hour: "2-digit",
  minute: "2-digit",
  second: "2-digit",
  fractionalSecondDigits: 3,
  hourCycle: "h23",
});

/**
 * Shows a time to the millisecond, since that can decide a dispute.
 * @param {string} time RFC 3339
 */
export function instant(time) {
  return h("time", { datetime: time }, clock.format(new Date(time)));
}
