// Taking the place that an organiser made for you. It waits for a tap, as the link works once.

import { api, newKey } from "../core/api.js";
import { h, stylesheet } from "../core/dom.js";
import { go } from "../core/router.js";
import { session, setSession } from "../core/session.js";
import { form } from "../shell/controls.js";
import { toast } from "../shell/notices.js";
import { w } from "./words.js";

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
    toast(w.welcome(name));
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
    h("h1", null, w.claimTitle),
    form(w.claim, claim, h("p", null, player ? w.claimAs(player.name) : w.claimAsGuest)),
    h("a", { href: account }, player ? w.notMe : w.signInFirst),
  );
  return { title: w.claimTitle, content: h("div", { class: "page narrow event" }, panel) };
}
