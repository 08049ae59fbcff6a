// Lists the player's tournament tables, invitations and unfinished games.

import { api, client } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/language.js";
import { followOwnFeed } from "../core/own-feed.js";
import { reopen } from "../core/router.js";
import { session } from "../core/session.js";
import { houseRules } from "../rules/house-rules.js";
import { button } from "../shell/controls.js";
import { announce, showError, toast } from "../shell/notices.js";
import { deadlineText } from "../tournament/deadline.js";
import { goToTable } from "../waiting/seating.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Api } from "../core/types.js" */

/** @param {AbortSignal} signal */
export function situation(signal) {
  const element = h("section", { class: "panel situation", hidden: true });
  /** @type {Map<string, Api["ListedGame"]>} For the names, which the stream leaves out. */
  let listed = new Map();
  /** @type {Api["Situation"]} */
  let now;

  function draw() {
    const games = now.games
      .filter(({ id }) => !now.tables.some(({ game }) => game === id))
      .filter(({ rematch }) => !rematch || rematch.asked.length);
    const rows = [
      ...now.tables.map(assignedTable),
      ...now.invitations.map(invitation),
      ...games.map((game) => openGame(game, listed.get(game.id))),
    ];
    element.hidden = !rows.length;
    fill(element, h("h2", null, t("home-waiting-for-you")), h("ul", { class: "list" }, rows));
  }

  async function lookUpNames() {
    const { items } = await api.get("/v1/games", { query: { mine: true }, signal });
    listed = new Map(items.map((game) => [game.id, game]));
    draw();
  }

  followOwnFeed(signal, ({ situation, notices }, leftOut) => {
    now = situation;
    draw();
    if (leftOut.length) toast(t("play-lost-seat-left-out"));
    for (const type of new Set(notices.map(({ type }) => type))) announce(t(`home-notice-${type}`));
    if (now.games.some(({ id, status }) => listed.get(id)?.status !== status)) {
      lookUpNames().catch(showError);
    }
  }).catch((error) => (session() ? showError(error) : reopen()));
  return element;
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

/** @param {Api["Invitation"]} invitation */
function invitation({ game, inviter }) {
  const decline = () => api.delete("/v1/invitations/{game}", { path: { game: game.id } });
  const join = () => goToTable(client().join(game.id));
  return row(inviter.name, t("home-invites-you"), [
    button(t("home-decline"), decline, { class: "button small", "data-key": `decline ${game.id}` }),
    button(t("home-join"), join, { class: "button small primary", "data-key": `join ${game.id}` }),
    houseRules(game.rules, game.settings),
  ]);
}

/**
 * @param {Api["OpenGame"]} game
 * @param {Api["ListedGame"] | undefined} listing
 */
function openGame({ id, status, your_turn, rematch }, listing) {
  const others = listing?.seats.filter(({ player }) => player.id !== session()?.id) ?? [];
  const opponents =
    others.length && others.every(({ bot }) => bot)
      ? t("home-bots")
      : others.map(({ player }) => player.name).join(", ");
  const waiting = rematch ? t("home-rematch") : t("home-not-started");
  const state = your_turn
    ? t("home-your-turn")
    : status === "waiting"
      ? waiting
      : t("home-in-play");
  return row(
    opponents || t("home-your-table"),
    state,
    linkButton(`#/game/${id}`, t("home-go-back"), your_turn),
  );
}

/**
 * @param {string} title
 * @param {string} detail
 * @param {Child} actions
 */
function row(title, detail, actions) {
  return h(
    "li",
    null,
    h("p", null, h("b", null, title), h("span", { class: "soft" }, detail)),
    actions,
  );
}

/**
 * @param {string} href
 * @param {string} label
 * @param {boolean} urgent
 */
function linkButton(href, label, urgent) {
  return h(
    "a",
    { href, class: `button small${urgent ? " primary" : ""}`, "data-key": href },
    label,
  );
}
