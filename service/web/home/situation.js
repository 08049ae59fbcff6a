// Lists the player's tournament tables, invitations and unfinished games.

import { api, client } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { followOwnFeed } from "../core/own-feed.js";
import { go } from "../core/router.js";
import { stableList } from "../core/stable-list.js";
import { houseRules } from "../rules/house-rules.js";
import { button, confirmed } from "../shell/controls.js";
import { announce, showError, toast } from "../shell/notices.js";
import { deadlineText } from "../waiting/deadline.js";
import { cameTooLate, goToTable } from "../waiting/seating.js";
import { dismiss, openGame, worthListing } from "./open-games.js";
import { linkButton, row } from "./row.js";

/** @import { Api } from "../core/types.js" */
/** @import { OpenGame } from "./open-games.js" */
/** @typedef {Api["Invitation"] & { gone: boolean }} Invitation */
/** @typedef {Api["AssignedTable"] | Invitation | OpenGame} Item */

const MOST_NAMED = 100;
/** The news that changes the list. The call bar tells of the rest. */
const ANNOUNCED = /** @type {const} */ ([
  "invited",
  "rematch_asked",
  "game_started",
  "your_turn",
  "game_ended",
  "table_assigned",
]);

/**
 * Builds the panel of what is waiting, and the fold that holds the games that have gone quiet.
 * @param {AbortSignal} signal
 */
export function situation(signal) {
  const [liveList, oldList] = [h("ul", { class: "list" }), h("ul", { class: "list" })];
  const [showLive, showOld] = [liveList, oldList].map((list) => stableList(list, drawItem));
  const summary = h("summary");
  const props = { class: "panel situation", hidden: true };
  const waiting = h("section", props, h("h2", null, t("home-waiting-for-you")), liveList);
  const dormant = h("details", props, summary, oldList, button(t("home-dismiss-all"), dismissAll));
  /** @type {Map<string, Api["ListedGame"]>} For the names, which the feed leaves out. */
  const listed = new Map();
  /** @type {Map<string, Api["Invitation"]>} Those shown, which stay to say that they have lapsed. */
  const invitations = new Map();
  /** @type {Api["Situation"]} */
  let now;
  /** @type {OpenGame[]} */
  let old = [];

  function draw() {
    const own = now.games.filter(({ id }) => !now.tables.some(({ game }) => game === id));
    const games = worthListing(own, listed);
    for (const invitation of now.invitations) invitations.set(invitation.game.id, invitation);
    for (const { id } of now.games) invitations.delete(id);
    const invited = [...invitations].map(([id, invitation]) => ({
      ...invitation,
      gone: !now.invitations.some(({ game }) => game.id === id),
    }));
    const live = [...now.tables, ...invited, ...games.filter(({ dormant }) => !dormant)];
    old = games.filter(({ dormant }) => dormant);
    [waiting.hidden, dormant.hidden] = [!live.length, !old.length];
    summary.textContent = t("home-dormant", { count: old.length });
    showLive(live);
    showOld(old);
  }

  /** @param {Item} item */
  function drawItem(item) {
    if ("tournament" in item) return assignedTable(item);
    return "inviter" in item ? invitation(item, decline) : openGame(item, draw);
  }

  /** @param {string} id */
  async function decline(id) {
    await api.delete("/v1/invitations/{game}", { path: { game: id } });
    now = { ...now, invitations: now.invitations.filter(({ game }) => game.id !== id) };
    invitations.delete(id);
    draw();
  }

  async function dismissAll() {
    const games = old;
    const question = t("home-really-dismiss-all");
    if (!(await confirmed(question, t("home-dismiss"), t("home-dismiss-all-means")))) return;
    for (const game of games) await dismiss(game).catch(showError);
    draw();
  }

  /** @param {Api["OpenGame"]["status"]} status */
  async function lookUpNames(status) {
    const query = { mine: true, status, limit: MOST_NAMED };
    const { items } = await api.get("/v1/games", { query, signal });
    for (const game of items) listed.set(game.id, game);
    draw();
  }

  followOwnFeed(signal, ({ situation, notices }, leftOut) => {
    now = situation;
    draw();
    if (leftOut.length) toast(t("play-lost-seat-left-out"));
    for (const type of ANNOUNCED)
      if (notices.some((notice) => notice.type === type)) announce(t(`home-notice-${type}`));
    const unnamed = now.games.filter(({ id, status }) => listed.get(id)?.status !== status);
    for (const status of new Set(unnamed.map(({ status }) => status)))
      lookUpNames(status).catch(showError);
  }).catch(showError);
  return { waiting, dormant };
}

/** @param {Api["AssignedTable"]} table */
function assignedTable({ tournament, round, number, game, deadline }) {
  const href = game ? `#/game/${game}` : `#/tournament/${tournament}`;
  return row(
    t("home-table", { table: number }),
    [t("home-tournament-round", { round }), deadlineText(deadline, Boolean(game))]
      .filter(Boolean)
      .join(". "),
    linkButton(href, t("home-to-table"), true),
  );
}

/**
 * @param {Invitation} invitation
 * @param {(id: string) => Promise<void>} decline
 */
function invitation({ game: { id, rules, settings }, inviter, gone }, decline) {
  if (gone) {
    const watch = settings.public && linkButton(`#/game/${id}`, t("waiting-watch"), false);
    return row(inviter.name, t("home-invitation-gone"), watch);
  }
  const join = () =>
    goToTable(client().join(id)).catch((error) =>
      cameTooLate(error) ? go(`/join/${id}`) : showError(error),
    );
  const props = (/** @type {string} */ key, look = "") => ({
    class: `button small ${look}`,
    "data-key": `${key} ${id}`,
  });
  const answers = [
    button(t("home-decline"), () => decline(id), props("decline")),
    button(t("home-join"), join, props("join", "primary")),
  ];
  return row(inviter.name, t("home-invites-you"), answers, houseRules(rules, settings));
}
