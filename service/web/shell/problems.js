// What went wrong, in words. The server gives its refusals in the reader's language.

import { isPassing, Problem } from "../core/api.js";
import { t } from "../core/language.js";

/** @param {unknown} error */
export function explain(error) {
  if (isPassing(error)) return t("shell-offline");
  if (!(error instanceof Problem)) return `${t("shell-failed")}.`;
  const text = error.message.replaceAll("`", "");
  return error.rule ? `${text} (${error.rule})` : text;
}
