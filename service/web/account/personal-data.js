import { api, download } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { reopen } from "../core/router.js";
import { setSession } from "../core/session.js";
import { button, confirmed } from "../shell/controls.js";
import { toast } from "../shell/notices.js";

export function personalData() {
  return h(
    "section",
    { class: "panel stack" },
    h("h2", null, t("account-your-data")),
    h("p", { class: "soft" }, t("account-data-hint")),
    h(
      "div",
      { class: "row" },
      button(t("account-export"), () => download("/v1/players/me/export", {}, "fero-account.json")),
      button(t("account-erase"), erase, { class: "button danger" }),
    ),
  );
}

async function erase() {
  if (!(await confirmed(t("account-really-erase"), t("account-erase")))) return;
  await api.delete("/v1/players/me");
  setSession(null);
  toast(t("account-erased"));
  reopen();
}
