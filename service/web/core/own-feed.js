// The player's own feed, of which a tab has one. While it runs, a deal gets their entropy.

import { client, linked } from "./api.js";
import { session, sessions } from "./session.js";
import { storage, storedJson } from "./storage.js";

/** @import { Api } from "./types.js" */
/**
 * `leftOut` has the games whose rematch has just gone ahead without the player.
 * @typedef {(news: Pick<Api["News"], "notices" | "situation">, leftOut: string[]) => void} Listener
 */

/** @type {OwnFeed | undefined} */
let feed;

sessions.addEventListener("change", () => {
  if (feed?.token === session()?.token) return;
  feed?.life.abort();
  feed = undefined;
});

/**
 * Reports the present situation, and then each change, until the signal aborts or the player signs
 * out. What was missed while offline or away comes as one, without what is out of date.
 * @param {AbortSignal} signal
 * @param {Listener} onNews
 */
export async function followOwnFeed(signal, onNews) {
  const player = session();
  if (!player) return;
  feed ??= new OwnFeed(player);
  await feed.listen(signal, onNews);
}

class OwnFeed {
  life = linked();
  /** @type {Set<Listener>} */
  #listeners = new Set();
  /** @type {Api["Situation"] | undefined} */
  #situation;
  #reading;

  /** @param {import("./session.js").Session} player */
  constructor({ id, token }) {
    this.token = token;
    this.#reading = this.#read(`fero.position.${id}`).catch((error) => {
      if (!this.life.signal.aborted) throw error;
    });
  }

  /**
   * @param {AbortSignal} signal
   * @param {Listener} onNews
   */
  async listen(signal, onNews) {
    await null; // lets the caller finish building what it will draw into
    if (signal.aborted) return;
    if (this.#situation) onNews({ notices: [], situation: this.#situation }, []);
    await new Promise((resolve, reject) => {
      /** @type {Listener} */
      const listener = (...news) => {
        try {
          if (!signal.aborted) onNews(...news);
        } catch (error) {
          reject(error); // the others still get their news
        }
      };
      this.#listeners.add(listener);
      signal.addEventListener("abort", () => resolve(this.#listeners.delete(listener)));
      this.#reading.then(resolve, reject);
    });
  }

  /** @param {string} positionKey */
  async #read(positionKey) {
    const options = { after: storedJson(positionKey) ?? undefined, signal: this.life.signal };
    /** @type {Api["OpenGame"][]} */
    let before = [];
    /** @type {Api["Notice"][]} */
    let heard = [];
    for await (const { notices, situation, position, more, missed } of client().feed(options)) {
      heard.push(...notices);
      if (missed) before = []; // a game that is gone may have ended unheard
      if (more) continue;
      const ended = heard.filter(({ type }) => type === "game_ended").map(({ game }) => game);
      const known = [...situation.games.map(({ id }) => id), ...ended];
      const leftOut = before.flatMap(({ id, rematch }) =>
        rematch && !known.includes(id) ? rematch.of : [],
      );
      const news = { notices: heard.filter((notice) => stillHolds(notice, situation)), situation };
      [this.#situation, before, heard] = [situation, situation.games, []];
      for (const listener of this.#listeners) listener(news, leftOut);
      storage.set(positionKey, String(position));
    }
  }
}

/**
 * @param {Api["Notice"]} notice
 * @param {Api["Situation"]} situation
 */
function stillHolds({ type, game, tournament }, { invitations, games, tables, knocked_out }) {
  const open = games.find(({ id }) => id === game);
  const isOut = knocked_out.some((id) => id === tournament);
  switch (type) {
    case "invited":
      return invitations.some((invitation) => invitation.game.id === game);
    case "rematch_asked":
      return Boolean(open?.rematch?.asked.length);
    case "game_started":
      return open?.status === "playing";
    case "table_assigned":
      return tables.some((table) => table.tournament === tournament && table.game === game);
    case "knocked_out":
      return isOut;
    case "back_in":
      return !isOut;
    default:
      return true;
  }
}
