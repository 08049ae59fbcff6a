// Shows what an app asks for, and takes the answer. Someone with no account gives a name here.

import { api } from "../core/api.js";
import { fill, h, stylesheet } from "../core/dom.js";
import { t } from "../core/language.js";
import { session } from "../core/session.js";
import { button, form } from "../shell/controls.js";
import { nameField, register, signInLink } from "../shell/registration.js";
import { siteName } from "./sites.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Api, Page } from "../core/types.js" */

stylesheet("/web/apps/apps.css");

/**
 * @param {Api["AppRequest"]} body
 * @param {AbortSignal} signal
 * @returns {Promise<Page>}
 */
export async function consentPage(body, signal) {
  const app = await api.post("/v1/consents/preview", { body, signal });
  const me = session() && (await api.get("/v1/players/me", { signal }));

  /** @param {Record<string, string>} values */
  async function allow({ name }) {
    if (!session()) await register(name);
    finish(t("apps-allowed"), await api.post("/v1/consents/approval", { body }));
  }

  async function refuse() {
    finish(t("apps-refused"), await api.post("/v1/consents/denial", { body }));
  }

  /**
   * The page stays open for a device, and behind an installed app.
   * @param {string} outcome
   * @param {Api["AppAnswer"]} answer
   */
  function finish(outcome, { redirect_to }) {
    const heading = h("h1", { tabindex: -1 }, outcome);
    const back = redirect_to && h("a", { class: "button", href: redirect_to }, t("apps-go-back"));
    fill(panel, heading, back || h("p", null, t("apps-may-close")));
    heading.focus();
    if (redirect_to) location.replace(redirect_to);
  }

  const panel = h(
    "section",
    { class: "panel stack apps-consent" },
    h("h1", null, t("apps-title")),
    who(app, body.user_code),
    powers(app.scopes),
    form(t("apps-allow"), allow, me ? account(me) : newcomer()),
    button(t("apps-refuse"), refuse),
    h("p", { class: "soft" }, t("apps-lasts")),
  );
  return { title: t("apps-title"), content: h("div", { class: "page narrow" }, panel) };
}

/**
 * @param {Api["AppPreview"]} app
 * @param {string | null} [userCode]
 */
function who({ site, client_id }, userCode) {
  return h(
    "div",
    { class: "apps-who" },
    h("p", null, userCode ? t("apps-code-asks") : t("apps-site-asks")),
    h("h2", null, userCode ?? siteName(site)),
    h("p", { class: "soft" }, t("apps-calls-itself", { name: client_id })),
    userCode && h("p", null, h("strong", null, t("apps-code-warning"))),
  );
}

/** @param {Api["AppPreview"]["scopes"]} scopes */
function powers(scopes) {
  /** @type {(scope: "profile" | "read" | "play" | "organise") => Child} */
  const power = (scope) =>
    (scope === "profile" || scopes.includes(scope)) &&
    h(
      "li",
      { class: `apps-${scope}` },
      h("strong", null, t(`apps-may-${scope}`)),
      h("p", { class: "soft" }, t(`apps-about-${scope}`)),
    );
  return h(
    "ul",
    { class: "list", "aria-label": t("apps-powers") },
    power("read"),
    power("play"),
    power("organise"),
    power("profile"),
    !scopes.includes("read") && h("li", null, h("strong", null, t("apps-no-cards"))),
  );
}

/** @param {Api["Me"]} me */
function account(me) {
  return h(
    "div",
    { class: "row spread" },
    h(
      "p",
      null,
      `${t("apps-account")} `,
      h("strong", null, me.name),
      " ",
      h("span", { class: "tag" }, me.login ?? t("account-guest")),
    ),
    signInLink(t("apps-other-account")),
  );
}

function newcomer() {
  return [h("p", null, `${t("apps-newcomer")} `, signInLink(t("shell-have-login"))), nameField()];
}
