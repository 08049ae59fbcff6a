import { api } from "../core/api.js";
import { h } from "../core/dom.js";
import { dateTime, t } from "../core/language.js";
import { reopen } from "../core/router.js";
import { button, checkbox, confirmed, dialog, field, form, select } from "../shell/controls.js";
import { copyable } from "./copyable.js";

/** @import { Api } from "../core/types.js" */

const DAY = 86_400;

/**
 * @param {Api["Me"]} me
 * @param {Api["Token"][]} held
 */
export function tokens(me, held) {
  return h(
    "section",
    { class: "panel stack" },
    h(
      "div",
      { class: "row spread" },
      h("h2", null, t("account-tokens")),
      button(t("account-new-token"), () => make(me), { class: "button small" }),
    ),
    h(
      "ul",
      { class: "list" },
      held.map((token) => row(token, token.id === me.token_id)),
    ),
  );
}

/**
 * @param {Api["Token"]} token
 * @param {boolean} inUse
 */
function row(token, inUse) {
  const name = inUse ? t("account-this-browser") : (token.name ?? t("account-signed-in"));
  const details = [
    dateTime(token.created_at),
    token.expires_at && t("account-until", { time: dateTime(token.expires_at) }),
    token.name && token.scopes.map((scope) => t(`account-scope-${scope}`)).join(", "),
    token.webhooks.length && t("account-webhooks", { count: token.webhooks.length }),
  ];

  async function revoke() {
    const warning = token.webhooks.length
      ? ` ${t("account-stops-webhooks", { count: token.webhooks.length })}`
      : "";
    if (!(await confirmed(t("account-really-revoke", { name }) + warning, t("account-revoke"))))
      return;
    await api.delete("/v1/tokens/{token}", { path: { token: token.id } });
    reopen();
  }

  return h(
    "li",
    { class: "account-token" },
    h(
      "div",
      null,
      h("strong", null, name),
      h("p", { class: "soft" }, details.filter(Boolean).join(" · ")),
    ),
    !inUse &&
      button(t("account-revoke"), revoke, {
        class: "button small",
        "aria-label": `${t("account-revoke")}: ${name}`,
      }),
  );
}

/** @param {Api["Me"]} me */
async function make(me) {
  /** @param {Record<string, string>} values */
  const issue = (values) =>
    api.post("/v1/tokens", {
      body: {
        name: values.name,
        scopes: me.scopes.filter((scope) => scope === "read" || scope in values),
        expires_in_seconds: Number(values.seconds) || null,
      },
    });

  const lifetimes = select({ name: "seconds" }, [
    ["", t("account-lifetime-always")],
    [30 * DAY, t("account-lifetime-month")],
    [DAY, t("account-lifetime-day")],
  ]);
  /** @type {Api["IssuedToken"] | undefined} */
  const issued = await dialog(t("account-new-token"), (done) =>
    form(
      t("account-make-token"),
      (values) => issue(values).then(done),
      field(t("account-token-name"), h("input", { name: "name", required: true, maxlength: 64 })),
      me.scopes.map((scope) =>
        checkbox(t(`account-scope-${scope}`), {
          name: scope,
          checked: scope === "read",
          disabled: scope === "read",
        }),
      ),
      field(t("account-lasts"), lifetimes),
    ),
  );
  if (!issued) return;
  await dialog(t("account-new-token"), () =>
    copyable(t("account-token"), issued.token, t("account-shown-once")),
  );
  reopen();
}
