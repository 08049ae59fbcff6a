// The referee's desk: the games left paused, the disputes that wait, and past rulings.

import { api } from "../core/api.js";
import { h, stylesheet } from "../core/dom.js";
import { dateTime, t } from "../core/language.js";
import { followOwnFeed } from "../core/own-feed.js";
import { session } from "../core/session.js";
import { disputeCard } from "../disputes/card.js";
import { withMoment } from "../disputes/following.js";
import { ignoreDoubleTaps } from "../shell/double-taps.js";
import { showError } from "../shell/notices.js";
import { pagedList } from "../shell/paged-list.js";
import { poll } from "../shell/polling.js";
import { interventions, tableLink } from "./interventions.js";
import { rulingButton } from "./ruling-form.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Api, Screen } from "../core/types.js" */

stylesheet("/web/referee/referee.css");

const PAGE = 10;

/** @type {Screen} */
export default async function referee({ signal }) {
  const me = session() && (await api.get("/v1/players/me", { signal }));
  if (!me?.referee) return { title: t("referee-queue"), content: notRefereeNotice() };

  const more = t("referee-more");
  /** @type {(status: "open" | "ruled", empty: string) => ReturnType<typeof pagedList>} */
  const disputes = (status, empty) =>
    pagedList(
      (after) => fetchDisputes(status, after, signal),
      (found) => disputeEntry(found, changed),
      { empty, more },
    );
  const waiting = disputes("open", t("referee-empty"));
  const ruled = disputes("ruled", t("referee-no-rulings"));
  const paused = pagedList(fetchPaused, (game) => pausedEntry(game, changed), { empty: "", more });
  const pausedPart = part(t("referee-paused-games"), paused.element);

  /**
   * Fetches a page of paused games, without those that have their Resume in the queue.
   * @param {string} [after]
   */
  async function fetchPaused(after) {
    const page = await api.get("/v1/paused-games", { query: { after }, signal });
    const items = page.items.filter(
      ({ id }) => !waiting.element.querySelector(`[data-game=${id}]`),
    );
    if (!after) pausedPart.hidden = !items.length && !page.next;
    return { ...page, items };
  }

  async function refresh() {
    await Promise.all([waiting.refresh(), ruled.refresh()]);
    await paused.refresh();
  }

  /** @returns {Promise<unknown>} */
  function changed() {
    return refresh().catch(showError);
  }

  await refresh();
  poll(refresh, signal);
  ignoreDoubleTaps(signal);
  followOwnFeed(signal, ({ notices }) => {
    if (notices.some(({ type }) => type.endsWith("_to_referee"))) changed();
  }).catch(showError);
  const content = h(
    "div",
    { class: "page referee" },
    h("h1", null, t("referee-queue")),
    pausedPart,
    part(t("referee-waiting"), waiting.element),
    part(t("referee-past-rulings"), ruled.element),
  );
  return { title: t("referee-queue"), content };
}

/**
 * @param {"open" | "ruled"} status
 * @param {string | undefined} after
 * @param {AbortSignal} signal
 */
async function fetchDisputes(status, after, signal) {
  const query = { status, after, limit: PAGE };
  const { items, next } = await api.get("/v1/disputes", { query, signal });
  return { items: await Promise.all(items.map((item) => withMoment(item, signal))), next };
}

/**
 * @param {import("../disputes/following.js").Dispute} dispute
 * @param {() => unknown} changed
 */
function disputeEntry(dispute, changed) {
  const { id, game, event, game_now } = dispute;
  const href = `#/replay/${game}?at=${event}`;
  const replay =
    game_now.status !== "playing" &&
    h("a", { class: "button small", href, "data-key": id }, t("referee-to-replay"));
  const card = disputeCard(dispute, [rulingButton(dispute, changed), replay]);
  return entry({ id: game, ...game_now }, changed, t(`referee-game-${game_now.status}`), card);
}

/**
 * @param {Api["PausedGame"]} game
 * @param {() => unknown} changed
 */
function pausedEntry({ id, players, since }, changed) {
  const state = t("referee-paused-since", { time: dateTime(since) });
  return entry({ id, status: "playing", paused: true, players }, changed, state);
}

/**
 * @param {Api["DisputedGame"] & { id: string }} game
 * @param {() => unknown} changed
 * @param {string} state
 * @param {Child} [card]
 */
function entry(game, changed, state, card) {
  const { id, status, players } = game;
  const names = players.map(({ name }) => name);
  return h(
    "li",
    { class: "panel stack", "data-game": id },
    h("div", null, h("h3", null, names.join(", ")), h("p", { class: "soft" }, state)),
    status === "playing" && h("div", { class: "row" }, interventions(game, changed), tableLink(id)),
    card,
  );
}

/**
 * @param {string} heading
 * @param {Child} list
 */
function part(heading, list) {
  return h("section", { class: "stack" }, h("h2", null, heading), list);
}

function notRefereeNotice() {
  return h(
    "div",
    { class: "page narrow" },
    h(
      "section",
      { class: "panel stack" },
      h("h1", null, t("referee-queue")),
      h("p", null, t("referee-not-referee")),
      h("a", { class: "button primary", href: "#/account?next=%2Freferee" }, t("referee-account")),
    ),
  );
}
