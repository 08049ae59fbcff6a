// The reader's language, and its messages. The server picks it by the browser's Accept-Language.

import { FluentBundle, FluentResource } from "../vendor/fluent-bundle/index.js";
import { site } from "./site.js";

/** @import { Translate } from "./types.js" */

export let language = "en";
/** @type {FluentBundle[]} Each of the reader's catalogues comes before its fallback. */
const bundles = [];
/** @type {Promise<string> | undefined} */
let hosting;
/** @type {Intl.NumberFormat} */
let numbers;
/** @type {Intl.ListFormat} */
let lists;
/** @type {Intl.DateTimeFormat} */
let dateTimes;

/** Fetches the catalogues. A page waits for this before it loads any module that shows text. */
export async function loadLanguage() {
  language = document.documentElement.lang = await addCatalogues("/web/catalogues");
  numbers = new Intl.NumberFormat(language, { maximumFractionDigits: 2 });
  lists = new Intl.ListFormat(language);
  dateTimes = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });
}

/** Fetches the messages of tournaments and leagues, for which those screens wait. */
export async function loadHostingMessages() {
  hosting ??= addCatalogues("/web/catalogues/hosting");
  await hosting.catch((error) => {
    hosting = undefined;
    throw error;
  });
}

/**
 * Fetches some catalogues for `t`, and returns the language that the server chose.
 * @param {string} path
 */
async function addCatalogues(path) {
  // A page that frames ours names its own language.
  const asked = new URLSearchParams(location.search).get("language")?.match(/^[\w-]+$/);
  const options = asked ? { headers: { "accept-language": asked[0] } } : {};
  /** @type {{ language: string, source: string }[]} */
  const catalogues = await (await fetch(site + path, options)).json();
  for (const { language, source } of catalogues) {
    const bundle = new FluentBundle(language, { useIsolating: false });
    bundle.addResource(new FluentResource(source));
    bundles.push(bundle);
  }
  return catalogues[0].language;
}

/** Returns the message `key` from `service/locales/…/web/`, with its variables filled in. */
export const t = /** @type {Translate} */ (
  /** @type {(key: string, variables?: Record<string, string | number>) => string} */
  (key, variables) => {
    for (const bundle of bundles) {
      const pattern = bundle.getMessage(key)?.value;
      if (!pattern) continue;
      /** @type {Error[]} */
      const errors = [];
      const text = bundle.formatPattern(pattern, variables, errors);
      if (!errors.length) return text;
      console.error(key, ...errors);
    }
    console.error(`No catalogue has a working message ${key}`);
    return key;
  }
);

/** @param {number} value */
export function number(value) {
  return numbers.format(value);
}

/** @param {string[]} items Joined as in "a, b and c". */
export function series(items) {
  return lists.format(items);
}

/** @param {string} time RFC 3339 */
export function dateTime(time) {
  return dateTimes.format(new Date(time));
}
