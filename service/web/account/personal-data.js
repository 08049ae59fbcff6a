import { api, client, download, isRefused, isRepeatRefused } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { reopen } from "../core/router.js";
import { endSession } from "../core/session.js";
import { button, confirmed } from "../shell/controls.js";
import { toast } from "../shell/notices.js";

/** @import { Api } from "../core/types.js" */

/** @param {Api["Me"]} me */
export function personalData(me) {
  return h(
    "section",
    { class: "panel stack" },
    h("h2", null, t("account-your-data")),
    h("p", { class: "soft" }, t("account-data-hint")),
    h(
      "div",
      { class: "row" },
      button(t("account-export"), () => download("/v1/players/me/export", {}, "fero-account.json")),
      button(t("account-erase"), () => erase(me), { class: "button danger" }),
    ),
  );
}

/** @param {Api["Me"]} me */
async function erase({ id, name }) {
  const { token } = client();
  if (!(await confirmed(t("account-really-erase", { name }), t("account-erase")))) return;
  try {
    await api.delete("/v1/players/me");
  } catch (error) {
    if (!isRepeatRefused(error, 401) || (await exists(id))) throw error;
  }
  endSession(token);
  toast(t("account-erased"));
  reopen();
}

/** @param {string} member */
async function exists(member) {
  try {
    await api.get("/v1/players/{member}", { path: { member } });
    return true;
  } catch (error) {
    if (isRefused(error, "not_found")) return false;
    throw error;
  }
}
