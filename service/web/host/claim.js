// Claims a place that an organiser made. It waits for a tap, because the link works only once.

import { api, isRefused, newKey } from "../core/api.js";
import { h, stylesheet } from "../core/dom.js";
import { series, t } from "../core/language.js";
import { go } from "../core/router.js";
import { session, setSession } from "../core/session.js";
import { storage } from "../core/storage.js";
import { clubUnderName } from "../people/club.js";
import { form } from "../shell/controls.js";
import { toast } from "../shell/notices.js";
import { signInLink } from "../shell/registration.js";

/** @import { Child } from "../core/dom.js" */

stylesheet("/web/host/host.css");

const MOST_EVENTS_NAMED = 3;

/** @type {import("../core/types.js").Screen} */
export default async function claimScreen({ params: { code }, signal }) {
  const stored = `fero.claim.${code}`;

  async function claim() {
    // Stored first: if the reply is lost, only this key can use the link again.
    const key = storage.get(stored) ?? newKey();
    storage.set(stored, key);
    const { id, name, token, tournaments, leagues } = await api.post("/v1/claims", {
      body: { code },
      key,
    });
    toast(t("host-welcome", { name })); // first, so that a warning about the session replaces it
    if (token) setSession({ id, name, token });
    storage.delete(stored);
    // A finished evening is less use to a member than the league.
    const next = await nextOf(tournaments).catch(() => undefined);
    const places = [
      ...(next ? [`/tournament/${next}`] : []),
      ...leagues.map((league) => `/league/${league}`),
      ...tournaments.map((tournament) => `/tournament/${tournament}`),
    ];
    go(places[0] ?? "/host", { replace: true });
    return true;
  }

  const player = session();
  const place = await api.post("/v1/claims/preview", { body: { code }, signal }).catch(ifDead);
  if (!place) {
    // A used link still leads its own user to their place, and does nothing for anyone else.
    const mayBeTheirs = player || storage.get(stored);
    if (mayBeTheirs && (await claim().catch(ifDead))) return page(t("host-claim-title"));
    return page(
      t("host-claim-dead"),
      h("p", null, t("host-claim-dead-hint")),
      player ? h("a", { href: "#/host" }, t("host-title")) : signInLink(t("host-sign-in-first")),
    );
  }

  const { name, club, leagues, tournaments } = place;
  const events = [...leagues, ...tournaments].slice(0, MOST_EVENTS_NAMED).map((x) => x.name);
  return page(
    t("host-claim-title"),
    h(
      "div",
      null,
      h("h2", null, name),
      clubUnderName({ name, club }) && h("p", { class: "soft" }, club),
      h("p", null, series(events)),
    ),
    form(
      t("host-claim"),
      claim,
      h("p", null, player ? t("host-claim-as", { name: player.name }) : t("host-claim-as-guest")),
    ),
    h("p", { class: "soft" }, t("host-claim-not-you")),
    signInLink(player ? t("host-other-account") : t("host-sign-in-first")),
  );
}

/**
 * Returns the one of your tournaments that is under way, or else the first to come.
 * @param {string[]} ids
 */
async function nextOf(ids) {
  const { items } = await api.get("/v1/tournaments", { query: { mine: true } });
  const theirs = items.filter(({ id }) => ids.includes(id));
  const coming = theirs
    .filter(({ status }) => status === "signing_up")
    .sort((a, b) => (a.starts_at ?? a.created_at).localeCompare(b.starts_at ?? b.created_at));
  return (theirs.find(({ status }) => status === "running") ?? coming[0])?.id;
}

/**
 * Returns null for a link that is wrong, cut short or used, and throws any other error.
 * @param {unknown} error
 */
function ifDead(error) {
  if (isRefused(error, "not_found", "malformed")) return null;
  throw error;
}

/**
 * @param {string} title
 * @param {...Child} parts
 */
function page(title, ...parts) {
  const panel = h("section", { class: "panel stack" }, h("h1", null, title), ...parts);
  return { title, content: h("div", { class: "page narrow event" }, panel) };
}
