import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { button, field } from "../shell/controls.js";
import { copy } from "../shell/qr.js";

/**
 * @param {string} label
 * @param {string} value
 * @param {string} hint
 */
export function copyable(label, value, hint) {
  const input = h("input", { value, readonly: true, onfocus: () => input.select() });
  return h(
    "div",
    { class: "account-copy" },
    field(label, input),
    button(t("shell-copy"), () => copy(input)),
    h("small", { class: "soft" }, hint),
  );
}
