import { api } from "../core/api.js";
import { h } from "../core/dom.js";
import { moment } from "../core/language.js";
import { reopen } from "../core/router.js";
import { button, checkbox, confirmed, dialog, field, form, select } from "../shell/controls.js";
import { copyable } from "./copyable.js";
import { w } from "./words.js";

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
      h("h2", null, w.tokens),
      button(w.newToken, () => make(me), { class: "button small" }),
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
  const name = inUse ? w.thisBrowser : (token.name ?? w.signedIn);
  const details = [
    moment(token.created_at),
    token.expires_at && w.until(moment(token.expires_at)),
    token.name && token.scopes.map((scope) => w.scopes[scope]).join(", "),
    token.webhooks.length && w.webhooks(token.webhooks.length),
  ];

  async function revoke() {
    const warning = token.webhooks.length ? ` ${w.stopsWebhooks(token.webhooks.length)}` : "";
    if (!(await confirmed(w.reallyRevoke(name) + warning, w.revoke))) return;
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
      button(w.revoke, revoke, { class: "button small", "aria-label": `${w.revoke}: ${name}` }),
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
    ["", w.lifetimes.always],
    [30 * DAY, w.lifetimes.month],
    [DAY, w.lifetimes.day],
  ]);
  /** @type {Api["IssuedToken"] | undefined} */
  const issued = await dialog(w.newToken, (done) =>
    form(
      w.makeToken,
      (values) => issue(values).then(done),
      field(w.tokenName, h("input", { name: "name", required: true, maxlength: 64 })),
      me.scopes.map((scope) =>
        checkbox(w.scopes[scope], {
          name: scope,
          checked: scope === "read",
          disabled: scope === "read",
        }),
      ),
      field(w.lasts, lifetimes),
    ),
  );
  if (!issued) return;
  await dialog(w.newToken, () => copyable(w.token, issued.token, w.shownOnce));
  reopen();
}
