// The account screen, or the sign-in forms without a session. `?next=` is the path to open after.

import { api } from "../core/api.js";
import { h, stylesheet } from "../core/dom.js";
import { t } from "../core/language.js";
import { go } from "../core/router.js";
import { session } from "../core/session.js";
import { apps } from "./apps.js";
import { loginPanel } from "./login.js";
import { personalData } from "./personal-data.js";
import { profile } from "./profile.js";
import { signInForms } from "./sign-in.js";
import { statistics } from "./statistics.js";
import { tokens } from "./tokens.js";

/** @import { Screen } from "../core/types.js" */

stylesheet("/web/account/account.css");

/** @type {Screen} */
export default async function account({ query, signal }) {
  const next = query.get("next");
  const me = session() && (await api.get("/v1/players/me", { signal }));
  if (!me) {
    return {
      title: t("account-sign-in"),
      content: signInForms(() => go(next ?? "/account", { replace: true })),
    };
  }

  const owner = me.scopes.includes("account");
  const [figures, held] = await Promise.all([
    api.get("/v1/players/{member}/statistics", { path: { member: me.id }, signal }),
    owner ? api.get("/v1/tokens", { signal }).then(({ items }) => items) : [],
  ]);
  const content = h(
    "div",
    { class: "page" },
    h(
      "div",
      { class: "row spread" },
      h("h1", null, t("account-account")),
      next && h("a", { class: "button primary", href: `#${next}` }, t("account-carry-on")),
    ),
    h(
      "div",
      { class: "columns" },
      h(
        "div",
        { class: "stack" },
        profile(me, held),
        h(
          "section",
          { class: "panel stack" },
          h("h2", null, t("account-statistics")),
          statistics(figures),
        ),
      ),
      owner &&
        h(
          "div",
          { class: "stack" },
          loginPanel(me),
          apps(held),
          tokens(me, held),
          personalData(me),
        ),
    ),
  );
  return { title: t("account-account"), content };
}
