import { api } from "../core/api.js";
import { h } from "../core/dom.js";
import { reopen } from "../core/router.js";
import { device, setDevice } from "../core/session.js";
import { field, form } from "../shell/controls.js";
import { toast } from "../shell/notices.js";
import { w } from "./words.js";

/** @import { Api } from "../core/types.js" */

/** @param {Api["Me"]} me */
export function loginPanel({ login }) {
  const fields = [
    field(w.login, loginInput(login), w.loginHint),
    field(w.newPassword, passwordInput("password", "new-password"), w.passwordHint),
  ];
  if (!login) {
    return h(
      "section",
      { class: "panel stack" },
      h("h2", null, w.addLogin),
      h("p", { class: "soft" }, w.whyLogin),
      form(w.save, save, fields),
    );
  }
  const current = passwordInput("current_password", "current-password");
  return h(
    "details",
    { class: "panel account-fold" },
    h("summary", null, w.changeLogin),
    form(w.save, save, fields, field(w.currentPassword, current, w.changeWarning)),
  );
}

/** @param {string | null} [value] */
export function loginInput(value) {
  return h("input", {
    name: "login",
    value,
    required: true,
    pattern: "[A-Za-z0-9][A-Za-z0-9.\\-]{2,31}",
    title: w.loginHint,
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
  const body = { login, password, current_password, device: device() };
  setDevice((await api.put("/v1/players/me/login", { body })).device);
  toast(w.loginSaved);
  reopen();
}
