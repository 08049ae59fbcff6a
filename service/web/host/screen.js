// Your tournaments and leagues, and everyone's.

import { api } from "../core/api.js";
import { h, stylesheet } from "../core/dom.js";
import { session } from "../core/session.js";
import { button } from "../shell/controls.js";
import { keepFresh } from "../shell/refreshing.js";
import { leagueItem, listing, tournamentItem } from "./listing.js";
import { newLeague } from "./new-league.js";
import { newTournament } from "./new-tournament.js";
import { w } from "./words.js";

await stylesheet(import.meta.resolve("./host.css"));

/** @type {import("../core/types.js").Screen} */
export default async function hostScreen({ signal }) {
  /** @param {boolean} mine */
  const shelves = (mine) => [
    shelf(
      mine ? w.yourTournaments : w.publicTournaments,
      listing(
        (page) => api.get("/v1/tournaments", { query: { mine, ...page }, signal }),
        tournamentItem,
        w.noTournaments,
      ),
    ),
    shelf(
      mine ? w.yourLeagues : w.publicLeagues,
      listing(
        (page) => api.get("/v1/leagues", { query: { mine, ...page }, signal }),
        leagueItem,
        w.noLeagues,
      ),
    ),
  ];
  const lists = [...(session() ? shelves(true) : []), ...shelves(false)];
  const refresh = () => Promise.all(lists.map((list) => list.refresh()));
  await refresh();
  keepFresh(refresh, signal);
  const content = h(
    "div",
    { class: "page event" },
    h("header", { class: "event-title" }, h("h1", null, w.title), h("p", null, w.lead)),
    h(
      "div",
      { class: "row event-start" },
      button(w.newTournament, () => newTournament(), { class: "button primary" }),
      button(w.newLeague, newLeague),
      session() && h("a", { class: "button", href: "#/beer" }, w.beer),
    ),
    h(
      "div",
      { class: "event-halves" },
      lists.map(({ element }) => element),
    ),
  );
  return { title: w.title, content };
}

/**
 * @param {string} title
 * @param {import("./tabs.js").Section} list
 */
function shelf(title, { element, refresh }) {
  return {
    element: h("section", { class: "panel stack" }, h("h2", null, title), element),
    refresh,
  };
}
