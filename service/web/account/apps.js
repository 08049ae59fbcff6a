// The apps that the player has let in. An app has a token for each time that it was.

import { siteName } from "../apps/sites.js";
import { h } from "../core/dom.js";
import { dateTime, t } from "../core/language.js";
import { revocable, scopeNames } from "./tokens.js";

/** @import { Api } from "../core/types.js" */

/** @param {Api["Token"][]} held */
export function apps(held) {
  /** @type {Map<string, Api["Token"][]>} */
  const byApp = new Map();
  for (const token of held.filter(({ client_id }) => client_id)) {
    const app = `${token.site} ${token.client_id}`;
    byApp.set(app, [...(byApp.get(app) ?? []), token]);
  }
  return h(
    "section",
    { class: "panel stack" },
    h(
      "div",
      { class: "row spread" },
      h("h2", null, t("apps-apps")),
      h("a", { class: "button small", href: "#/device" }, t("apps-enter-code")),
    ),
    byApp.size
      ? h("ul", { class: "list" }, [...byApp.values()].map(row))
      : h("p", { class: "soft" }, t("apps-none")),
  );
}

/** @param {Api["Token"][]} tokens */
function row(tokens) {
  const [{ site, client_id, created_at }] = tokens;
  const claimed = t("apps-quoted", { name: client_id ?? "" });
  const [name, other] = site ? [siteName(site), claimed] : [claimed, siteName(site)];
  return revocable(name, [other, dateTime(created_at), scopeNames(tokens)], tokens);
}
