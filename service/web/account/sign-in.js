// The forms for becoming a player by name, and for signing in by login or token.

import { Client } from "../../client/client.js";
import { api } from "../core/api.js";
import { h } from "../core/dom.js";
import { language, t } from "../core/language.js";
import { device, setDevice, setSession } from "../core/session.js";
import { site } from "../core/site.js";
import { field, form } from "../shell/controls.js";
import { nameField, register } from "../shell/registration.js";
import { loginInput, passwordInput } from "./login.js";

/** @param {() => void} entered */
export function signInForms(entered) {
  const tokenInput = h("input", {
    name: "token",
    type: "password",
    required: true,
    pattern: "\\s*[!-~]+\\s*",
    autocomplete: "off",
  });
  return h(
    "div",
    { class: "page narrow" },
    h("h1", null, t("account-welcome")),
    h(
      "section",
      { class: "panel stack" },
      h("h2", null, t("account-new-here")),
      h("p", { class: "soft" }, t("account-name-is-enough")),
      form(t("account-become-player"), ({ name }) => register(name).then(entered), nameField()),
    ),
    h(
      "section",
      { class: "panel stack" },
      h("h2", null, t("account-have-login")),
      form(
        t("account-sign-in"),
        ({ login, password }) => signIn(login, password).then(entered),
        field(t("account-login"), loginInput()),
        field(t("account-password"), passwordInput("password", "current-password")),
      ),
    ),
    h(
      "details",
      { class: "panel account-fold" },
      h("summary", null, t("account-have-token")),
      form(
        t("account-use-token"),
        ({ token }) => signInWithToken(token.trim()).then(entered),
        field(t("account-token"), tokenInput, t("account-token-hint")),
      ),
    ),
  );
}

/**
 * @param {string} login
 * @param {string} password
 */
async function signIn(login, password) {
  const reply = await api.post("/v1/sessions", { body: { login, password, device: device() } });
  setDevice(reply.device);
  setSession(reply);
}

/** @param {string} token */
async function signInWithToken(token) {
  const owner = new Client(site, { token, language });
  setSession({ ...(await owner.get("/v1/players/me")), token });
}
