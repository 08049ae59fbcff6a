import { api, isRefused } from "../core/api.js";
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
      held.filter((token) => !token.client_id).map((token) => row(token, token.id === me.token_id)),
    ),
    h(
      "details",
      null,
      h("summary", null, t("account-for-programs")),
      copyable(t("account-your-id"), me.id, t("account-id-hint")),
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
    token.name && scopeNames([token]),
  ];
  return revocable(name, details, [token], inUse);
}

/** @param {Api["Token"][]} held */
export function scopeNames(held) {
  const scopes = new Set(held.flatMap((token) => token.scopes));
  return [...scopes].map((scope) => t(`account-scope-${scope}`)).join(", ");
}

/**
 * Builds a row of a list, with a button that revokes all its tokens.
 * @param {string} name
 * @param {(string | null)[]} details
 * @param {Api["Token"][]} held
 */
export function revocable(name, details, held, inUse = false) {
  const count = new Set(held.flatMap((token) => token.webhooks)).size;

  async function revoke() {
    const warning = count ? ` ${t("account-stops-webhooks", { count })}` : "";
    if (!(await confirmed(t("account-really-revoke", { name }) + warning, t("account-revoke"))))
      return;
    await Promise.all(
      held.map(({ id }) => api.delete("/v1/tokens/{token}", { path: { token: id } }).catch(ifGone)),
    );
    reopen();
  }

  const said = [...details, count && t("account-webhooks", { count })];
  return h(
    "li",
    { class: "account-token" },
    h(
      "div",
      null,
      h("strong", null, name),
      h("p", { class: "soft" }, said.filter(Boolean).join(" · ")),
    ),
    !inUse &&
      button(t("account-revoke"), revoke, {
        class: "button small",
        "aria-label": `${t("account-revoke")}: ${name}`,
      }),
  );
}

/**
 * Lets it pass that a token has gone already, as it does with the token that made it.
 * @param {unknown} error
 */
function ifGone(error) {
  if (!isRefused(error, "not_found")) throw error;
}

/**
 * Builds a box for each scope. Any scope after `read` includes it, and so ticks it.
 * @param {Api["Me"]["scopes"]} scopes
 */
function scopeBoxes(scopes) {
  /** @param {Event & { target: HTMLInputElement }} event */
  function onchange({ target }) {
    const [, read, ...stronger] = boxes.querySelectorAll("input");
    if (target !== read) read.checked ||= target.checked;
    else if (!read.checked) for (const box of stronger) box.checked = false;
  }
  const boxes = h(
    "div",
    { class: "stack", onchange },
    checkbox(t("account-scope-profile"), { checked: true, disabled: true }),
    scopes
      .filter((scope) => scope !== "profile")
      .map((scope) =>
        checkbox(t(`account-scope-${scope}`), { name: scope, checked: scope === "read" }),
      ),
  );
  return boxes;
}

/** @param {Api["Me"]} me */
async function make(me) {
  /** @param {Record<string, string>} values */
  const issue = (values) =>
    api.post("/v1/tokens", {
      body: {
        name: values.name,
        scopes: "read" in values ? me.scopes.filter((scope) => scope in values) : ["profile"],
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
      scopeBoxes(me.scopes),
      field(t("account-lasts"), lifetimes),
    ),
  );
  if (!issued) return;
  await dialog(t("account-new-token"), () =>
    copyable(t("account-token"), issued.token, t("account-shown-once")),
  );
  reopen();
}
