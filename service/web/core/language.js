// Czech for a browser that prefers it (or Slovak) to English, and English for every other.

const preferred = navigator.languages.find((tag) => /^(cs|sk|en)\b/.test(tag));

/** @type {"cs" | "en"} */
export const language = preferred && !preferred.startsWith("en") ? "cs" : "en";

const plurals = new Intl.PluralRules(language);
const numbers = new Intl.NumberFormat(language, { maximumFractionDigits: 2 });
const moments = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });

/**
 * One part's words. The type checker holds the Czech to the shape of the English.
 * @template Words
 * @param {{ en: Words, cs: NoInfer<Words> }} both
 */
export function words(both) {
  return both[language];
}

/**
 * The form for that count, with the number in place of `#`. Czech has `few` for 2 to 4, and
 * `many` for fractions.
 * @param {number} count
 * @param {Partial<Record<Intl.LDMLPluralRule, string>> & { other: string }} forms
 */
export function plural(count, forms) {
  return (forms[plurals.select(count)] ?? forms.other).replace("#", number(count));
}

/** @param {number} value */
export function number(value) {
  return numbers.format(value);
}

/** @param {string} time RFC 3339 */
export function moment(time) {
  return moments.format(new Date(time));
}
