// One table: who sits there, how it came out, and what the staff can do about it.

import { api } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { score, tag } from "../host/data-table.js";
import { button } from "../shell/controls.js";
import { askForPlaces } from "./places.js";

/** @import { Api } from "../core/types.js" */
/** @typedef {{ table: Api["TableView"], you: string | null, staff: boolean, open: boolean }} Card */

/**
 * @param {import("./following.js").FollowedTournament} followed
 * @param {Card} card `open` is for a tournament whose games anyone may watch.
 */
export function tableCard(followed, { table, you, staff, open }) {
  const path = { ...followed.path, table: table.id };
  const { result, game } = table;
  const yours = table.entrants.some((entrant) => entrant === you);

  const enter = () =>
    askForPlaces(table, result ?? undefined, t("tournament-save"), (body) =>
      api.put("/v1/tournaments/{tournament}/tables/{table}/result", { path, body }),
    );
  /** @param {string} entrant */
  const confirm = (entrant) =>
    api.post("/v1/tournaments/{tournament}/tables/{table}/confirmation", {
      path,
      body: { entrant },
    });

  function action() {
    const props = { class: "button small", "data-key": table.id };
    if (!game) {
      const tone = result || table.reports.length ? {} : { class: "button small primary" };
      return (
        staff &&
        button(result ? t("tournament-correct") : t("tournament-enter-result"), enter, {
          ...props,
          ...tone,
        })
      );
    }
    if (!(open || staff || yours)) return null;
    if (yours && !result) return h("a", { ...props, href: `#/game/${game}` }, t("tournament-play"));
    return h(
      "a",
      { ...props, href: `#/game/${game}` },
      result ? t("tournament-see-game") : t("tournament-watch"),
    );
  }

  const reports = result ? [] : distinct(table);
  return h(
    "section",
    { class: "panel table-card", "aria-label": t("tournament-table", { table: table.number }) },
    h("header", null, h("h2", null, t("tournament-table", { table: table.number })), action()),
    seats(table, you),
    result?.void && h("p", { class: "soft" }, t("tournament-voided")),
    result?.own_table && h("small", { class: "soft" }, t("tournament-own-table")),
    reports.length > 1 && h("p", { class: "refusal" }, t("tournament-reports-differ")),
    reports.map(({ entrant, by, order }) =>
      h(
        "div",
        { class: "event-line table-report" },
        h(
          "p",
          null,
          h("small", null, t("tournament-reported-by", { names: by.join(", ") })),
          order,
        ),
        staff &&
          button(t("tournament-confirm"), () => confirm(entrant), {
            class: "button small primary",
            "data-key": table.id,
          }),
      ),
    ),
  );
}

/**
 * Lists a table's players: in seat order, or in finishing order once it has a result.
 * @param {Api["TableView"]} table
 * @param {string | null} [you]
 */
export function seats(table, you) {
  const { result } = table;
  const lines = inOrder(table, result?.places ?? {}).map(({ entrant, name, place }) =>
    h(
      "li",
      { class: entrant === you ? "yours" : null },
      result && h("span", { class: "place", "data-place": place }, place ?? "–"),
      h("span", { class: "seat-name" }, name),
      result?.left.includes(entrant) && tag(t("tournament-left")),
      result?.absent.includes(entrant) && tag(t("tournament-absent")),
      result && place && h("span", { class: "seat-points" }, score(result.points[entrant])),
    ),
  );
  return h("ol", { class: "table-seats" }, lines);
}

/**
 * @param {Api["TableView"]} table
 * @param {Record<string, number | undefined>} places
 */
function inOrder({ entrants, names }, places) {
  const last = entrants.length + 1;
  return entrants
    .map((entrant, seat) => ({ entrant, name: names[seat], place: places[entrant] }))
    .sort((a, b) => (a.place ?? last) - (b.place ?? last));
}

/**
 * Returns each distinct reported result, with everyone who reported it.
 * @param {Api["TableView"]} table
 */
function distinct(table) {
  /** @type {Map<string, { entrant: string, by: string[], order: string }>} */
  const versions = new Map();
  for (const { entrant, places } of table.reports) {
    const key = table.entrants.map((id) => places[id]).join();
    const order = inOrder(table, places)
      .map(({ name, place }) =>
        place ? `${place}.\u00a0${name}` : `${name} (${t("tournament-absent")})`,
      )
      .join(", ");
    const version = versions.get(key) ?? { entrant, by: [], order };
    version.by.push(table.names[table.entrants.indexOf(entrant)]);
    versions.set(key, version);
  }
  return [...versions.values()];
}
