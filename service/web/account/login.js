import { api, isRepeatRefused } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { reopen } from "../core/router.js";
import { device, setDevice } from "../core/session.js";
import { field, form } from "../shell/controls.js";
import { toast } from "../shell/notices.js";

/** @import { Api } from "../core/types.js" */

/** @param {Api["Me"]} me */
export function loginPanel({ login }) {
  const fields = [
    field(t("account-login"), loginInput(login), t("account-login-hint")),
    field(
      t("account-new-password"),
      passwordInput("password", "new-password"),
      t("account-password-hint"),
    ),
  ];
  if (!login) {
    return h(
      "section",
      { class: "panel stack" },
      h("h2", null, t("account-add-login")),
      h("p", { class: "soft" }, t("account-why-login")),
      form(t("account-save"), save, fields),
    );
  }
  const current = passwordInput("current_password", "current-password");
  return h(
    "details",
    { class: "panel account-fold" },
    h("summary", null, t("account-change-login")),
    form(
      t("account-save"),
      save,
      fields,
      field(t("account-current-password"), current, t("account-change-warning")),
    ),
  );
}

/** @param {string | null} [value] */
export function loginInput(value) {
  return h("input", {
    name: "login",
    value,
    required: true,
    pattern: "[A-Za-z0-9][A-Za-z0-9.\\-]{2,31}",
    title: t("account-login-hint"),
    autocomplete: "username",
    autocapitalize: "none",
    spellcheck: "false",
  });
}

/**
 * @param {string} name
 * @param {"new-password" | "current-password"} autocomplete
 */
export function passwordInput(name, autocomplete) {
  const length = { minlength: 8, maxlength: 256 };
  return h("input", { name, type: "password", required: true, autocomplete, ...length });
}

/** @param {Record<string, string>} values */
async function save({ login, password, current_password }) {
  const body = { login, password, device: device() };
  const saved = await api
    .put("/v1/players/me/login", { body: { ...body, current_password } })
    .catch((error) => {
      if (!isRepeatRefused(error, 403)) throw error;
      // An unanswered try may have changed the password. This succeeds only if it has.
      return api.put("/v1/players/me/login", { body });
    });
  setDevice(saved.device);
  toast(t("account-login-saved"));
  reopen();
}
