import { h } from "../core/dom.js";

/** @param {string} rule such as F4 */
export function citation(rule) {
  return h("a", { href: `#/rules?rule=${rule}` }, rule);
}

/**
 * Turns each rule number that closes a bracket in the server's text, as in "(F4)", into a link.
 * @param {string} text
 */
export function withCitations(text) {
  return text.split(/\b([A-Z]\d)(?=\))/).map((part, index) => (index % 2 ? citation(part) : part));
}
