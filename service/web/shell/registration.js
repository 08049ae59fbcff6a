// Registers a guest player, who needs only a name.

import { api } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { currentPath } from "../core/router.js";
import { session, setSession } from "../core/session.js";
import { dialog, field, form } from "./controls.js";

export function nameField() {
  return field(
    t("shell-your-name"),
    h("input", { name: "name", required: true, maxlength: 64, autocomplete: "nickname" }),
  );
}

/**
 * Builds a link to signing in, which comes back to the present screen afterwards.
 * @param {string} label
 * @param {import("../core/dom.js").Props} [props]
 */
export function signInLink(label, props) {
  const address = () =>
    currentPath() === "/account"
      ? location.hash
      : `#/account?next=${encodeURIComponent(location.hash.slice(1) || "/")}`;
  // A screen may change its address after it is drawn, as the replay does with each step.
  const onclick = () => link.setAttribute("href", address());
  const link = h("a", { ...props, href: address(), onclick }, label);
  return link;
}

/** @param {string} name */
export async function register(name) {
  setSession(await api.post("/v1/players", { body: { name } }));
}

/** Returns the session, after asking for a name if there is none. Null if the visitor declines. */
export async function ensurePlayer() {
  if (!session()) {
    await dialog(t("shell-who-are-you"), (done) => [
      form(t("shell-carry-on"), ({ name }) => register(name).then(done), nameField()),
      signInLink(t("shell-have-login")),
    ]);
  }
  return session();
}
