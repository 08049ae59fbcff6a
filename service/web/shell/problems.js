// What went wrong, in words. The server gives its refusals in the reader's language.

import { isPassing, Problem } from "../core/api.js";
import { w } from "./words.js";

/** @param {unknown} error */
export function explain(error) {
  if (isPassing(error)) return w.offline;
  if (!(error instanceof Problem)) return `${w.failed}.`;
  const text = error.message.replaceAll("`", "");
  return error.rule ? `${text} (${error.rule})` : text;
}
