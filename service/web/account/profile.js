import { api, Problem } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { reopen } from "../core/router.js";
import { endRevokedSession, endSession, session, setSession } from "../core/session.js";
import { button, confirmed, dialog, form } from "../shell/controls.js";
import { toast } from "../shell/notices.js";
import { nameField } from "../shell/registration.js";

/** @import { Api } from "../core/types.js" */

/**
 * @param {Api["Me"]} me
 * @param {Api["Token"][]} tokens
 */
export function profile(me, tokens) {
  return h(
    "section",
    { class: "panel stack" },
    h(
      "div",
      { class: "row spread" },
      h(
        "div",
        { class: "row" },
        h("h2", null, me.name),
        h("span", { class: "tag" }, me.login ?? t("account-guest")),
        me.operator && h("span", { class: "tag highlight" }, t("account-operator")),
      ),
      me.scopes.includes("account") &&
        button(t("account-rename"), rename, { class: "button small" }),
    ),
    h(
      "div",
      { class: "row" },
      h("a", { class: "button", href: "#/beer" }, t("account-beer")),
      me.referee && h("a", { class: "button", href: "#/referee" }, t("account-referee")),
      button(t("account-sign-out"), () => signOut(me, tokens)),
    ),
  );
}

function rename() {
  /** @param {Record<string, string>} values */
  async function save({ name }) {
    const renamed = await api.patch("/v1/players/me", { body: { name } });
    const current = session();
    setSession(current && { ...current, name: renamed.name });
    reopen();
  }
  return dialog(t("account-rename"), () => form(t("account-save"), save, nameField()));
}

/**
 * Signs out. It revokes the token only if signing in would give a new one, since any other token
 * may be in use elsewhere.
 * @param {Api["Me"]} me
 * @param {Api["Token"][]} tokens
 */
async function signOut(me, tokens) {
  if (!me.login && !(await confirmed(t("account-guest-warning"), t("account-sign-out")))) return;
  const [own, token] = [tokens.find(({ id }) => id === me.token_id), session()?.token];
  if (me.login && token && own?.name === null) {
    const stopped = own.webhooks.length;
    if (
      stopped &&
      !(await confirmed(t("account-stops-webhooks", { count: stopped }), t("account-sign-out")))
    )
      return;
    try {
      await api.delete("/v1/tokens/{token}", { path: { token: me.token_id } });
      endRevokedSession(token);
    } catch (error) {
      // Whoever leaves a borrowed phone must be able to, whatever the server says.
      if (!(error instanceof Problem && error.status === 401)) toast(t("account-signed-out-here"));
    }
  }
  if (session()?.token !== token) return; // it has been redrawn, and someone may be typing
  endSession(token);
  reopen();
}
