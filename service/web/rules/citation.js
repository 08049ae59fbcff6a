import { h } from "../core/dom.js";

/** @param {string} rule such as F4 */
export function citation(rule) {
  return h("a", { href: `#/rules?rule=${rule}` }, rule);
}

/**
 * The server's prose, in which a rule's number closes a bracket, with each of those as a link.
 * @param {string} text
 */
export function withCitations(text) {
  return text.split(/\b([A-Z]\d)(?=\))/).map((part, index) => (index % 2 ? citation(part) : part));
}
