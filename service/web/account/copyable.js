import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { button, field } from "../shell/controls.js";
import { toast } from "../shell/notices.js";

/**
 * @param {string} label
 * @param {string} value
 * @param {string} hint
 */
export function copyable(label, value, hint) {
  const input = h("input", { value, readonly: true, onfocus: () => input.select() });

  async function copy() {
    input.select();
    // A pub's own server is often plain http, where there is no clipboard API.
    if (navigator.clipboard) await navigator.clipboard.writeText(value);
    else document.execCommand("copy");
    toast(t("account-copied"));
  }

  return h(
    "div",
    { class: "account-copy" },
    field(label, input),
    button(t("account-copy"), copy),
    h("small", { class: "soft" }, hint),
  );
}
