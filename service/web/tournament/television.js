// The screen for a pub's television: large type, and pages that turn by themselves.

import { api } from "../core/api.js";
import { fill, h, stylesheet } from "../core/dom.js";
import { language, t } from "../core/language.js";
import { oneAtATime } from "../core/one-at-a-time.js";
import { linkTo } from "../core/router.js";
import { score } from "../host/data-table.js";
import { localOnlyWarning, withInvite } from "../host/invitations.js";
import { retrying } from "../host/retrying.js";
import { button } from "../shell/controls.js";
import { qrCode } from "../shell/qr.js";
import { whyClosed } from "./entry.js";
import { followTournament } from "./following.js";
import { pagedPanel, pagesOf } from "./paged-panel.js";
import { seats } from "./table-card.js";
import { latestRound, notes, roundName, statusTag, statusText } from "./wording.js";

/** @import { Api } from "../core/types.js" */
/** @import { FollowedTournament } from "./following.js" */
/** @import { Pages } from "./paged-panel.js" */

stylesheet("/web/tournament/tournament.css");
stylesheet("/web/tournament/television.css");

const PAGE_LASTS = 10_000;
const LINES = 14;
const MOST_CARDS = 6;
const PODIUM = 3;
const SHORT_TITLE = 28;

/** @type {import("../core/types.js").Screen} */
export default async function television({ params, query, signal }) {
  const followed = await followTournament(params.tournament, signal, MOST_CARDS);
  const title = h("div", { class: "tv-title" });
  const corner = h("figure", { class: "tv-join" });
  const [left, right] = [pagedPanel(signal), pagedPanel(signal)];
  let paused = false;
  const pause = button(t("tournament-pause"), togglePause, {
    class: "button small",
    "aria-pressed": false,
  });
  const code = h("div");
  let codePath = "";

  /** Returns the invite, unless the one in the address has been replaced since it was put there. */
  function invite() {
    const { invite, invites_replaced } = followed.tournament;
    const current = Number(query.get("replaced")) === invites_replaced;
    return invite ?? (current ? query.get("invite") : null);
  }

  const admits = () => !whyClosed(followed.tournament, invite());

  function address() {
    const { id, signup } = followed.tournament;
    return withInvite(`/tournament/${id}`, { signup, invite: admits() ? invite() : null });
  }

  const drawCode = retrying(
    oneAtATime(async () => {
      const path = address();
      if (path === codePath) return;
      fill(code);
      codePath = "";
      fill(code, await qrCode(linkTo(path)));
      codePath = path;
    }),
    signal,
  );

  // Each part fetches for itself, so that a failure holds up no other.
  async function draw() {
    const { tournament } = followed;
    const signingUp = tournament.status === "signing_up";
    const latest = tournament.status === "running" && latestRound(tournament);
    const progress = latest
      ? t("tournament-progress", { done: latest.tables - latest.pending, all: latest.tables })
      : t("host-players", { count: tournament.entrants });
    const size = { class: tournament.name.length > SHORT_TITLE ? "long" : null };
    fill(
      title,
      h("h1", size, h("a", { href: `#${address()}` }, tournament.name)),
      h("p", null, h("strong", null, statusText(tournament)), ` · ${progress}`),
    );
    corner.hidden = signingUp;
    if (!signingUp) fill(corner, h("figcaption", null, t("tournament-scan-to-follow")), code);
    const drawn = [
      drawCode(),
      drawLeft(),
      right.show(signingUp ? players(followed) : ranking(followed)),
    ];
    showPause();
    await Promise.all(drawn);
  }

  const drawLeft = retrying(
    oneAtATime(async () => {
      const signingUp = followed.tournament.status === "signing_up";
      await left.show(signingUp ? invitation() : await play(followed));
      showPause();
    }),
    signal,
  );

  function showPause() {
    pause.hidden = !left.isLong() && !right.isLong();
  }

  function invitation() {
    const caption = admits() ? t("tournament-scan-to-enter") : t("tournament-scan-to-follow");
    return pagesOf(caption, "tv-code", [h("li", null, code, localOnlyWarning())], 1);
  }

  function togglePause() {
    paused = !paused;
    pause.setAttribute("aria-pressed", String(paused));
  }

  followed.onChange = () => void draw();
  await draw();
  const timer = setInterval(() => {
    if (!paused) for (const side of [left, right]) side.turn();
  }, PAGE_LASTS);
  signal.addEventListener("abort", () => clearInterval(timer));
  keepAwake(signal);
  document.addEventListener("visibilitychange", () => keepAwake(signal), { signal });

  const header = h("header", null, title, pause, corner);
  const content = h("div", { class: "tv" }, header, left.element, right.element);
  return { title: followed.tournament.name, content, bare: true };
}

/**
 * Returns the round's tables or, once it is all over, the winners.
 * @param {FollowedTournament} followed
 * @returns {Promise<Pages>}
 */
async function play(followed) {
  const { tournament, round } = followed;
  if (tournament.cancelled) return pagesOf(t("undo-tournament-cancelled"), "tv-lines", [], 1);
  if (tournament.status === "finished" || !round) {
    const title = t("tournament-winners");
    return { ...ranking(followed), title, className: "tv-podium", count: PODIUM, size: PODIUM };
  }
  const { tables } = round;
  if (round.next) {
    const options = { path: { ...followed.path, number: round.number }, signal: followed.signal };
    const { items } = await api.get("/v1/tournaments/{tournament}/rounds/{number}/seats", options);
    return pagesOf(t("tournament-find-your-table"), "tv-lines tv-index", index(items), 2 * LINES);
  }
  const size = tables.length === 1 ? "tv-single" : tables.length > 4 ? "tv-many" : "";
  return pagesOf(roundName(round), `tv-cards ${size}`, tables.map(card), MOST_CARDS);
}

/**
 * @param {FollowedTournament} followed
 * @returns {Pages}
 */
function ranking({ tournament, path, signal }) {
  return {
    title: t("tournament-standings"),
    className: "tv-lines",
    count: tournament.entrants,
    size: LINES,
    async items(page) {
      const options = { path, signal, query: { ...page, workings: false } };
      return (await api.get("/v1/tournaments/{tournament}/standings", options)).items.map(standing);
    },
  };
}

/**
 * @param {FollowedTournament} followed
 * @returns {Pages}
 */
function players(followed) {
  const { path, signal } = followed;
  return {
    ...ranking(followed),
    title: t("tournament-players"),
    async items(query) {
      const options = { path, signal, query };
      return (await api.get("/v1/tournaments/{tournament}/entrants", options)).items.map(nameLine);
    },
  };
}

const alphabet = new Intl.Collator(language, { numeric: true });

/** @param {Api["EntrantView"]} entrant */
function nameLine({ name, status }) {
  return h("li", null, h("span", { class: "seat-name" }, name), statusTag(status));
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
 * @param {Api["TakenSeat"][]} seats
 */
function index(seats) {
  return seats
    .sort((a, b) => alphabet.compare(a.name, b.name))
    .map(({ name, table }) =>
      h("li", null, h("span", { class: "seat-name" }, name), h("strong", null, table)),
    );
}

/**
 * Asks to keep the screen on until it is next hidden. A refusal is ignored, as is the lack of wake locks on plain http.
 * @param {AbortSignal} signal
 */
function keepAwake(signal) {
  // Safari 15: it has no `wakeLock`, so nothing is asked for.
  navigator.wakeLock?.request().then(
    // Safari 15: it never gets a lock.
    (lock) => signal.addEventListener("abort", () => lock.release()),
    () => {},
  );
}
