// Turns an error into a sentence. The server gives its refusals in the reader's language.

import { isTransient, Problem } from "../core/api.js";
import { t } from "../core/language.js";

/** @param {unknown} error */
export function explain(error) {
  if (isTransient(error)) return t("shell-offline");
  if (!(error instanceof Problem)) return `${t("shell-failed")}.`;
  const text = error.message.replaceAll("`", "");
  return error.rule ? `${text} (${error.rule})` : text;
}
