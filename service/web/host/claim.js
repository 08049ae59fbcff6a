// Claims a place that an organiser made. It waits for a tap, because the link works only once.

import { api, newKey } from "../core/api.js";
import { h, stylesheet } from "../core/dom.js";
import { t } from "../core/language.js";
import { go } from "../core/router.js";
import { session, setSession } from "../core/session.js";
import { form } from "../shell/controls.js";
import { toast } from "../shell/notices.js";

await stylesheet(import.meta.resolve("./host.css"));

/** @type {import("../core/types.js").Screen} */
export default async function claimScreen({ params: { code } }) {
  async function claim() {
    // Stored first: if the reply is lost, only this key can use the link again.
    const stored = `fero.claim.${code}`;
    const key = localStorage.getItem(stored) ?? newKey();
    localStorage.setItem(stored, key);
    const { id, name, token, tournaments, leagues } = await api.post("/v1/claims", {
      body: { code },
      key,
    });
    if (token) setSession({ id, name, token });
    localStorage.removeItem(stored);
    toast(t("host-welcome", { name }));
    const places = [
      ...tournaments.map((tournament) => `/tournament/${tournament}`),
      ...leagues.map((league) => `/league/${league}`),
    ];
    go(places[0] ?? "/host", { replace: true });
  }

  const player = session();
  const account = `#/account?next=${encodeURIComponent(`/claim/${code}`)}`;
  const panel = h(
    "section",
    { class: "panel stack" },
    h("h1", null, t("host-claim-title")),
    form(
      t("host-claim"),
      claim,
      h("p", null, player ? t("host-claim-as", { name: player.name }) : t("host-claim-as-guest")),
    ),
    h("a", { href: account }, player ? t("host-not-me") : t("host-sign-in-first")),
  );
  return { title: t("host-claim-title"), content: h("div", { class: "page narrow event" }, panel) };
}
