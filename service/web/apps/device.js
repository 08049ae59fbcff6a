// Takes the code that a terminal or a chat bot shows, and then asks for consent.

import { Problem } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { go } from "../core/router.js";
import { field, form } from "../shell/controls.js";
import { explain } from "../shell/problems.js";
import { consentPage } from "./consent.js";

/** @type {import("../core/types.js").Screen} */
export default async function deviceScreen({ query, signal }) {
  // Anyone can write a link, and the page shows the code, so only its letters are kept.
  const letters = (query.get("user_code") ?? "").replace(/[^\p{L}\p{N}]/gu, "");
  const code = letters.toUpperCase().replace(/.{3}(?=.)/gu, "$&-");
  try {
    return code ? await consentPage({ user_code: code }, signal) : codePage("", "");
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return codePage(code, explain(error));
  }
}

/**
 * @param {string} typed
 * @param {string} refusal
 */
function codePage(typed, refusal) {
  const input = h("input", {
    name: "user_code",
    class: "apps-code",
    value: typed,
    required: true,
    maxlength: 40,
    autocomplete: "off",
    autocapitalize: "characters",
    autocorrect: "off",
    spellcheck: "false",
  });
  const panel = h(
    "section",
    { class: "panel stack" },
    h("h1", null, t("apps-device-title")),
    form(
      t("shell-carry-on"),
      (values) => go(`/device?${new URLSearchParams(values)}`, { replace: true }),
      field(t("apps-code"), input, t("apps-code-hint")),
      refusal && h("p", { class: "refusal", role: "alert" }, refusal),
    ),
  );
  return { title: t("apps-device-title"), content: h("div", { class: "page narrow" }, panel) };
}
