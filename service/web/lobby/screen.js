// Public tables to join or watch, and your own games.

import { api } from "../core/api.js";
import { fill, h, stylesheet } from "../core/dom.js";
import { t } from "../core/language.js";
import { remember } from "../core/router.js";
import { session } from "../core/session.js";
import { showError } from "../shell/notices.js";
import { pagedList } from "../shell/paged-list.js";
import { poll } from "../shell/polling.js";
import { signInLink } from "../shell/registration.js";
import { filters } from "./filters.js";
import { listedGame } from "./listed-game.js";

/** @import { Screen } from "../core/types.js" */
/** @import { Filter } from "./filters.js" */

stylesheet("/web/lobby/lobby.css");

const PAGE = 10;

/** @type {Screen} */
export default async function lobby({ query, signal }) {
  /** @type {(filter: Filter & { mine?: true }, empty: string) => ReturnType<typeof pagedList>} */
  const games = (filter, empty) =>
    pagedList(
      async (after) => {
        const query = { ...filter, after, limit: PAGE };
        const { items, next } = await api.get("/v1/games", { query, signal });
        return { items: items.filter(({ seats }) => seats.length), next }; // all have left the others
      },
      listedGame,
      { empty, more: t("lobby-more") },
    );

  const found = h("div");
  const filter = filters(query, () => {
    remember(`/lobby?${filter.query()}`);
    search().catch(showError);
  });

  let tables = games(filter.chosen(), t("lobby-no-public-games"));
  const yours = session() && games({ mine: true }, t("lobby-no-games-yet"));

  async function search() {
    const asked = games(filter.chosen(), t("lobby-no-public-games"));
    tables = asked;
    await asked.refresh();
    if (asked === tables) fill(found, asked.element);
  }

  const refresh = () => Promise.all([tables.refresh(), yours?.refresh()]);
  await refresh();
  fill(found, tables.element);
  poll(refresh, signal);
  const newGame = h("a", { class: "button primary", href: "#/" }, t("lobby-new-game"));
  const content = h(
    "div",
    { class: "page lobby" },
    h("div", { class: "row spread" }, h("h1", null, t("lobby-lobby")), newGame),
    h(
      "div",
      { class: "columns" },
      h(
        "section",
        { class: "panel stack" },
        h("h2", null, t("lobby-public-games")),
        filter.element,
        h("small", { class: "soft" }, t("home-mode-hint")),
        found,
      ),
      h(
        "section",
        { class: "panel stack" },
        h("h2", null, t("lobby-your-games")),
        yours?.element ?? signInLink(t("home-sign-in")),
      ),
    ),
  );
  return { title: t("lobby-lobby"), content };
}
