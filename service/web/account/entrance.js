// Three ways in: a name, a login, or a token.

import { api, request } from "../core/api.js";
import { h } from "../core/dom.js";
import { device, setDevice, setSession } from "../core/session.js";
import { field, form } from "../shell/controls.js";
import { nameField, register } from "../shell/introduction.js";
import { loginInput, passwordInput } from "./login.js";
import { w } from "./words.js";

/** @param {() => void} entered */
export function entrance(entered) {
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
    h("h1", null, w.welcome),
    h(
      "section",
      { class: "panel stack" },
      h("h2", null, w.newHere),
      h("p", { class: "soft" }, w.nameIsEnough),
      form(w.becomePlayer, ({ name }) => register(name).then(entered), nameField()),
    ),
    h(
      "section",
      { class: "panel stack" },
      h("h2", null, w.haveLogin),
      form(
        w.signIn,
        ({ login, password }) => signIn(login, password).then(entered),
        field(w.login, loginInput()),
        field(w.password, passwordInput("password", "current-password")),
      ),
    ),
    h(
      "details",
      { class: "panel account-fold" },
      h("summary", null, w.haveToken),
      form(
        w.useToken,
        ({ token }) => adopt(token.trim()).then(entered),
        field(w.token, tokenInput, w.tokenHint),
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
async function adopt(token) {
  const reply = await request("GET", "/v1/players/me", {}, { authorization: `Bearer ${token}` });
  setSession({ ...(await reply.json()), token });
}
