// Turns an error into a sentence. The server gives its refusals in the reader's language.

import { isRefused, isTransient, mayHaveWorked, Problem } from "../core/api.js";
import { t } from "../core/language.js";

/** Says what someone else has changed, so that the reader can decide again. */
export class Changed extends Error {
  /** @param {...string} lines */
  constructor(...lines) {
    super(lines.join("\n"));
  }
}

/**
 * Whether a change was refused because what it was based on has moved.
 * @param {unknown} error
 */
export function isStale(error) {
  return isRefused(error, "stale");
}

/** @param {unknown} error */
export function explain(error) {
  if (error instanceof Changed) return error.message;
  if (mayHaveWorked(error)) return t("shell-unanswered");
  if (isTransient(error)) return t("shell-offline");
  if (!(error instanceof Problem)) return `${t("shell-failed")}.`;
  // What a proxy refuses has no code, and no words for a player.
  return error.code === "unknown" ? `${t("shell-failed")}.` : error.plain;
}
