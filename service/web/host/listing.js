// Lists of tournaments and leagues.

import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { pagedList } from "../shell/paged-list.js";
import { when } from "./dates.js";

/** @import { Api } from "../core/types.js" */

const PAGE = 10;

/** The `limit` that gives the whole of a ranked list. */
export const EVERYONE = 40_000;

/**
 * @template {{ id: string }} Item
 * @param {(page: { after?: string, limit: number }) => Promise<{ items: Item[], next: string | null }>} load
 * @param {(item: Item) => HTMLLIElement} draw
 * @param {string} whenEmpty
 */
export function listing(load, draw, whenEmpty) {
  return pagedList((after) => load({ after, limit: PAGE }), draw, {
    empty: whenEmpty,
    more: t("host-show-more"),
  });
}

/** @param {Api["ListedTournament"]} tournament */
export function tournamentItem(tournament) {
  const { id, name, status, format, venue, entrants, round, fixtures, cancelled } = tournament;
  const { starts_at, deadline, place, season } = tournament;
  const due = status === "running" && deadline && t("dates-deadline", { time: when(deadline) });
  const running = status === "running";
  return item(
    `#/tournament/${id}`,
    name,
    [
      [due || (starts_at && when(starts_at)), place],
      [
        season && t("host-season", { season }),
        fixtures ? t("host-fixtures") : t(`host-format-${format}`),
        t(`host-venue-${venue}`),
        t("host-players", { count: entrants }),
      ],
    ],
    cancelled
      ? cancelledTag()
      : h(
          "span",
          { class: running ? "tag highlight" : "tag" },
          running ? t("host-round", { round }) : t(`host-status-${status}`),
        ),
  );
}

/** @param {Api["ListedLeague"]} league */
export function leagueItem({ id, name, season, members, cancelled }) {
  const tag = cancelled
    ? cancelledTag()
    : h("span", { class: "tag" }, t("host-season", { season }));
  return item(`#/league/${id}`, name, [[t("host-members", { count: members })]], tag);
}

function cancelledTag() {
  return h("span", { class: "tag bad" }, t("undo-cancelled"));
}

/**
 * @param {string} href
 * @param {string} name
 * @param {unknown[][]} lines Of facts, among which the empty ones are left out.
 * @param {HTMLElement} tag
 */
function item(href, name, lines, tag) {
  const facts = lines.map((line) => line.filter(Boolean).join(" · ")).filter(Boolean);
  const text = [h("strong", null, name), facts.map((line) => h("small", { class: "soft" }, line))];
  return h(
    "li",
    null,
    h("a", { class: "event-line", href, "data-key": href }, h("span", null, text), tag),
  );
}
