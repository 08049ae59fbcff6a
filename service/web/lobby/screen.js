// Public tables to join or watch, and your own games.

import { api } from "../core/api.js";
import { fill, h, stylesheet } from "../core/dom.js";
import { remember, reopen } from "../core/router.js";
import { session } from "../core/session.js";
import { button } from "../shell/controls.js";
import { complain } from "../shell/notices.js";
import { pagedList } from "../shell/paged-list.js";
import { filters } from "./filters.js";
import { listedGame } from "./listed-game.js";
import { w } from "./words.js";

/** @import { Screen } from "../core/types.js" */
/** @import { Filter } from "./filters.js" */

await stylesheet(import.meta.resolve("./lobby.css"));

const PAGE = 10;

/** @type {Screen} */
export default async function lobby({ query, signal }) {
  /** @type {(filter: Filter & { mine?: true }, empty: string) => Promise<HTMLElement>} */
  const games = (filter, empty) =>
    pagedList(
      (after) => api.get("/v1/games", { query: { ...filter, after, limit: PAGE }, signal }),
      listedGame,
      { empty, more: w.more },
    );

  const found = h("div");
  const filter = filters(query, () => {
    remember(`/lobby?${filter.query()}`);
    search().catch(complain);
  });

  async function search() {
    const asked = String(filter.query());
    const list = await games(filter.chosen(), w.noPublicGames);
    if (asked === String(filter.query())) fill(found, list);
  }

  const [yours] = await Promise.all([session() && games({ mine: true }, w.noGamesYet), search()]);
  const actions = [
    button(w.refresh, reopen),
    h("a", { class: "button primary", href: "#/" }, w.newGame),
  ];
  const content = h(
    "div",
    { class: "page lobby" },
    h("div", { class: "row spread" }, h("h1", null, w.lobby), h("div", { class: "row" }, actions)),
    h(
      "div",
      { class: "columns" },
      h("section", { class: "panel stack" }, h("h2", null, w.publicGames), filter.element, found),
      yours && h("section", { class: "panel stack" }, h("h2", null, w.yourGames), yours),
    ),
  );
  return { title: w.lobby, content };
}
