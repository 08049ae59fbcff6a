// Your tournaments and leagues, and everyone's.

import { api } from "../core/api.js";
import { h, stylesheet } from "../core/dom.js";
import { session } from "../core/session.js";
import { button } from "../shell/controls.js";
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
  const lists = await Promise.all([...(session() ? shelves(true) : []), ...shelves(false)]);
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
    h("div", { class: "event-halves" }, lists),
  );
  return { title: w.title, content };
}

/**
 * @param {string} title
 * @param {Promise<HTMLElement>} list
 */
async function shelf(title, list) {
  return h("section", { class: "panel stack" }, h("h2", null, title), await list);
}
