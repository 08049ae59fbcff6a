// A game's disputes, kept up to date for one of its players or referees.

import { api } from "../core/api.js";
import { oneAtATime } from "../core/one-at-a-time.js";
import { followOwnFeed } from "../core/own-feed.js";
import { showError } from "../shell/notices.js";
import { poll } from "../shell/polling.js";

/** @import { Api } from "../core/types.js" */
/** @typedef {Api["Dispute"] & { moment: string }} Dispute `moment` is its event in words. */

/** @type {Map<string, string>} */
const moments = new Map();

/**
 * Calls `load` whenever the feed has news of the game. Returns a function that calls it too, in turn.
 * @param {string} game
 * @param {boolean} referee A referee hears nothing of a colleague's doings, and so also polls.
 * @param {AbortSignal} signal
 * @param {() => Promise<void>} load
 */
export function refreshOnNews(game, referee, signal, load) {
  const refresh = oneAtATime(load);
  let listening = false;
  followOwnFeed(signal, ({ notices }) => {
    const isNews = notices.some((notice) => notice.game === game && notice.type !== "your_turn");
    if (isNews || !listening) refresh().catch(showError);
    listening = true;
  }).catch(showError);
  if (referee) poll(refresh, signal);
  return refresh;
}

/**
 * Fetches the disputes that the viewer may know of, oldest first.
 * @param {string} game
 * @param {AbortSignal} signal
 */
export async function disputesOf(game, signal) {
  const disputes = await fetchDisputes(game, signal);
  return Promise.all(disputes.map((dispute) => withMoment(dispute, signal)));
}

/**
 * Fetches every page of a game's disputes.
 * @param {string} game
 * @param {AbortSignal} [signal]
 */
export async function fetchDisputes(game, signal) {
  /** @type {Api["Dispute"][]} */
  const disputes = [];
  /** @type {{ after?: string }} */
  const query = {};
  for (;;) {
    const page = await api.get("/v1/games/{game}/disputes", { path: { game }, query, signal });
    disputes.push(...page.items);
    if (!page.next) return disputes;
    query.after = page.next;
  }
}

/**
 * @param {Api["Dispute"]} dispute
 * @param {AbortSignal} signal
 * @returns {Promise<Dispute>}
 */
export async function withMoment(dispute, signal) {
  const { id, game, event } = dispute;
  if (!moments.has(id)) {
    const query = { after: event - 1, limit: 1, text: true };
    const { items } = await api.get("/v1/games/{game}/events", { path: { game }, query, signal });
    moments.set(id, items[0]?.text ?? "");
  }
  return { ...dispute, moment: moments.get(id) ?? "" };
}

/**
 * Returns the rulings on all these disputes, oldest first.
 * @param {Api["Dispute"][]} disputes
 */
export function rulingsOn(disputes) {
  return disputes
    .flatMap(({ rulings }) => rulings)
    .sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
}
