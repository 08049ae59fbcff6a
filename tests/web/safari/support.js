// What the oldest Safari that Fero supports can do, by MDN's compatibility data.

import { createRequire } from "node:module";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");
const OLDEST = 15;

/** Returns MDN's entry at a path such as "api.AbortSignal.any_static", if it has one. */
export function entry(path) {
  return path.split(".").reduce((node, key) => node?.[key], data);
}

/** Whether Safari 15.0 lacks a feature, on a phone or on a Mac. One that MDN does not know passes. */
export function lacks(path) {
  const support = entry(path)?.__compat?.support;
  return Boolean(support) && ![support.safari_ios, support.safari].every(hasAt);
}

function hasAt(statements) {
  return [statements]
    .flat()
    .some(
      ({ version_added, version_removed, prefix, alternative_name, flags }) =>
        !(prefix || alternative_name || flags) &&
        number(version_added) <= OLDEST &&
        !(number(version_removed) <= OLDEST),
    );
}

function number(version) {
  return Number.parseFloat(String(version).replace("≤", ""));
}
