// Registers a guest player, who needs only a name.

import { api } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { session, setSession } from "../core/session.js";
import { dialog, field, form } from "./controls.js";

export function nameField() {
  return field(
    t("shell-your-name"),
    h("input", { name: "name", required: true, maxlength: 64, autocomplete: "nickname" }),
  );
}

/** @param {string} name */
export async function register(name) {
  setSession(await api.post("/v1/players", { body: { name } }));
}

/** Returns the session, after asking for a name if there is none. Null if the visitor declines. */
export async function ensurePlayer() {
  if (!session()) {
    const next = encodeURIComponent(location.hash.slice(1));
    await dialog(t("shell-who-are-you"), (done) => [
      form(t("shell-carry-on"), ({ name }) => register(name).then(done), nameField()),
      h("a", { href: `#/account?next=${next}` }, t("shell-have-login")),
    ]);
  }
  return session();
}
