// Lists the player's own tournaments and leagues, and the public ones.

import { api } from "../core/api.js";
import { h, stylesheet } from "../core/dom.js";
import { t } from "../core/language.js";
import { session } from "../core/session.js";
import { button } from "../shell/controls.js";
import { ignoreDoubleTaps } from "../shell/double-taps.js";
import { poll } from "../shell/polling.js";
import { leagueItem, listing, tournamentItem } from "./listing.js";
import { newLeague } from "./new-league.js";
import { newTournament } from "./new-tournament.js";

stylesheet("/web/host/host.css");

/** @type {import("../core/types.js").Screen} */
export default async function hostScreen({ signal }) {
  /** @param {boolean} mine */
  const listSections = (mine) => [
    listSection(
      mine ? t("host-your-tournaments") : t("host-public-tournaments"),
      listing(
        (page) => api.get("/v1/tournaments", { query: { mine, ...page }, signal }),
        tournamentItem,
        t("host-no-tournaments"),
      ),
    ),
    listSection(
      mine ? t("host-your-leagues") : t("host-public-leagues"),
      listing(
        (page) => api.get("/v1/leagues", { query: { mine, ...page }, signal }),
        leagueItem,
        t("host-no-leagues"),
      ),
    ),
  ];
  const lists = [...(session() ? listSections(true) : []), ...listSections(false)];
  const refresh = () => Promise.all(lists.map((list) => list.refresh()));
  await refresh();
  poll(refresh, signal);
  ignoreDoubleTaps(signal);
  const content = h(
    "div",
    { class: "page event" },
    h(
      "header",
      { class: "event-title" },
      h("h1", null, t("host-title")),
      h("p", null, t("host-lead")),
    ),
    h(
      "div",
      { class: "row event-start" },
      button(t("host-new-tournament"), () => newTournament(), { class: "button primary" }),
      button(t("host-new-league"), newLeague),
      session() && h("a", { class: "button", href: "#/beer" }, t("host-beer")),
    ),
    h(
      "div",
      { class: "event-halves" },
      lists.map(({ element }) => element),
    ),
  );
  return { title: t("host-title"), content };
}

/**
 * @param {string} title
 * @param {import("./tabs.js").Section} list
 */
function listSection(title, { element, refresh }) {
  return {
    element: h("section", { class: "panel stack" }, h("h2", null, title), element),
    refresh,
  };
}
