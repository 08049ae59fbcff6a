// The screen for a pub's television: large type, and pages that turn by themselves.

import { api } from "../core/api.js";
import { fill, h, stylesheet } from "../core/dom.js";
import { language, t } from "../core/language.js";
import { oneAtATime } from "../core/one-at-a-time.js";
import { linkTo } from "../core/router.js";
import { score } from "../host/data-table.js";
import { withInvite } from "../host/invitations.js";
import { EVERYONE } from "../host/listing.js";
import { button } from "../shell/controls.js";
import { qrCode } from "../shell/qr.js";
import { followTournament } from "./following.js";
import { pagedPanel } from "./paged-panel.js";
import { seats } from "./table-card.js";
import { notes, roundName, statusText } from "./wording.js";

/** @import { Api } from "../core/types.js" */

stylesheet("/web/tournament/tournament.css");
stylesheet("/web/tournament/television.css");

const PAGE_LASTS = 10_000;
const LINES = 14;
const MOST_CARDS = 6;

/** @type {import("../core/types.js").Screen} */
export default async function television({ params, query, signal }) {
  const followed = await followTournament(params.tournament, signal);
  const title = h("div", { class: "tv-title" });
  const corner = h("figure", { class: "tv-join" });
  const [left, right] = [pagedPanel(), pagedPanel()];
  const pause = button(t("tournament-pause"), togglePause, {
    class: "button small",
    "aria-pressed": false,
  });

  /** @type {{ path: string, code: SVGElement } | undefined} */
  let entryCode;

  followed.onChange = oneAtATime(async () => {
    const { id, signup, invite } = followed.tournament;
    const path = withInvite(`/tournament/${id}`, { signup, invite: invite ?? query.get("invite") });
    if (entryCode?.path !== path) entryCode = { path, code: await qrCode(linkTo(path)) };
    const options = { path: followed.path, signal, query: { limit: EVERYONE } };
    draw((await api.get("/v1/tournaments/{tournament}/standings", options)).items, entryCode);
  });

  /**
   * @param {Api["StandingRow"][]} rows
   * @param {{ path: string, code: SVGElement }} entryCode
   */
  function draw(rows, { path, code }) {
    const { tournament, round } = followed;
    const { name, status } = tournament;
    const latest = status === "running" && tournament.seated_rounds.at(-1);
    const progress = latest
      ? t("tournament-progress", { done: latest.tables - latest.pending, all: latest.tables })
      : t("host-players", { count: tournament.entrants });
    fill(
      title,
      h("h1", null, h("a", { href: `#${path}` }, name)),
      h("p", null, h("strong", null, statusText(tournament)), ` · ${progress}`),
    );
    fill(corner, h("figcaption", null, t("tournament-scan-to-follow")), code);
    corner.hidden = status === "signing_up";

    if (status === "signing_up") {
      const names = rows.filter((row) => row.status === "active").map((row) => row.name);
      left.show(t("tournament-scan-to-enter"), "tv-code", [h("li", null, code)], 1);
      right.show(
        t("tournament-players"),
        "tv-lines",
        names.sort(alphabet.compare).map(nameLine),
        LINES,
      );
    } else {
      if (followed.tournament.cancelled)
        left.show(t("undo-tournament-cancelled"), "tv-lines", [], 1);
      else if (status === "finished" || !round)
        left.show(t("tournament-winners"), "tv-podium", rows.slice(0, 3).map(standing), 3);
      else if (round.tables.length <= MOST_CARDS)
        left.show(roundName(round), "tv-cards", round.tables.map(card), MOST_CARDS);
      else
        left.show(
          t("tournament-find-your-table"),
          "tv-lines tv-index",
          index(round.tables),
          2 * LINES,
        );
      right.show(t("tournament-standings"), "tv-lines", rows.map(standing), LINES);
    }
    pause.hidden = !left.isLong() && !right.isLong();
  }

  function togglePause() {
    pause.ariaPressed = String(pause.ariaPressed !== "true");
  }

  await followed.onChange();
  const timer = setInterval(() => {
    if (pause.ariaPressed !== "true") for (const side of [left, right]) side.turn();
  }, PAGE_LASTS);
  signal.addEventListener("abort", () => clearInterval(timer));
  keepAwake(signal);

  const header = h("header", null, title, pause, corner);
  const content = h("div", { class: "tv" }, header, left.element, right.element);
  return { title: followed.tournament.name, content, bare: true };
}

const alphabet = new Intl.Collator(language);

/** @param {string} name */
function nameLine(name) {
  return h("li", null, h("span", { class: "seat-name" }, name));
}

/** @param {Api["StandingRow"]} row */
function standing(row) {
  return h(
    "li",
    null,
    h("span", { class: "tv-rank" }, row.rank),
    h("span", { class: "seat-name" }, row.name),
    notes(row),
    h("strong", null, score(row.points)),
  );
}

/** @param {Api["TableView"]} table */
function card(table) {
  return h(
    "li",
    { class: "panel" },
    h("h3", null, t("tournament-table", { table: table.number })),
    seats(table),
  );
}

/**
 * Lists the players alphabetically with their tables, since people look for their own name.
 * @param {Api["TableView"][]} tables
 */
function index(tables) {
  return tables
    .flatMap(({ names, number }) => names.map((name) => ({ name, number })))
    .sort((a, b) => alphabet.compare(a.name, b.name))
    .map(({ name, number }) =>
      h("li", null, h("span", { class: "seat-name" }, name), h("strong", null, number)),
    );
}

/**
 * Asks to keep the screen on. A refusal is ignored, as is the lack of wake locks on plain http.
 * @param {AbortSignal} signal
 */
function keepAwake(signal) {
  navigator.wakeLock?.request().then(
    (lock) => signal.addEventListener("abort", () => lock.release()),
    () => {},
  );
}
