// A game's stream. It is sent only what changes, gives whole views, and knows a move's outcome.

import { Refused } from "./errors.js";

/** @import { Client } from "./client.js" */
/** @import { Api, Message, View } from "./types.js" */

/** The commands that always have events, each with the event that tells of it. */
const MOVES = new Map([
  ["play", "cards_played"],
  ["draw", "cards_drawn"],
  ["stand", "player_stood"],
]);
/** The milliseconds after its receipt for which a move waits for the stream. */
const LATE = 250;

export class GameStream {
  /** @type {View | undefined} Nobody else is given it, so nobody can change it. */
  #view;
  /** @type {Set<(message: Message) => void>} */
  #watchers = new Set();

  /**
   * Reads from wherever `query` points. If the log has lost that place, it starts again.
   * @param {Client} client
   * @param {{ path: { game: string }, query: { after: number, hash?: string }, signal: AbortSignal }} options
   * @param {(message: Message) => void} take
   */
  async read(client, options, take) {
    for (let lost = false; ; lost = true) {
      try {
        for await (const sent of client.follow("/v1/games/{game}/stream", options)) {
          const message = this.#whole(lost ? { ...sent, restart: true } : sent);
          lost = false;
          take(message);
          for (const watch of this.#watchers) watch(message);
        }
        return;
      } catch (error) {
        const stale = error instanceof Refused && error.code === "stale";
        if (!stale || !options.query.after) throw error;
        Object.assign(options.query, { after: 0, hash: undefined });
      }
    }
  }

  /**
   * Sends a command with no answer's body, if the stream will bring that. Returns the answer, or
   * nothing if it must be asked for.
   * @param {string} type The command's.
   * @param {View} newest A stream that has not come this far is down, or slow.
   * @param {() => Promise<{ seq: number } | Message>} send
   * @returns {Promise<Message | undefined>}
   */
  async outcome(type, newest, send) {
    const toldBy = MOVES.get(type);
    if (!toldBy || this.#seq < newest.seq) return;
    /** @type {Map<number, Message>} */
    const came = new Map();
    let check = () => {};
    /** @param {Message} message */
    const watch = (message) => {
      if (message.restart) came.clear();
      else came.set(message.view.seq, message);
      check();
    };
    this.#watchers.add(watch);
    try {
      const answer = await send();
      const { seq } = "view" in answer ? answer.view : answer; // a proxy may drop `Prefer`
      if (this.#seq < seq)
        await new Promise((resolve) => {
          const timer = setTimeout(resolve, LATE);
          check = () => this.#seq < seq || resolve(clearTimeout(timer));
        });
      const message = came.get(seq);
      return message && lastMove(message, toldBy);
    } finally {
      this.#watchers.delete(watch);
    }
  }

  get #seq() {
    return this.#view?.seq ?? 0;
  }

  /**
   * @param {Message | Api["ChangeMessage"]} sent
   * @returns {Message}
   */
  #whole(sent) {
    if ("view" in sent) {
      this.#view = copy(sent.view);
      return sent;
    }
    const { changes, ...message } = sent;
    const held = /** @type {View} */ (this.#view);
    held.seq = changes.seq;
    held.round = null; // it always comes whole, so it need not be copied
    held.you = changes.you ?? held.you;
    held.seats.forEach((seat, n) => {
      seat.cards = changes.cards[n];
      seat.called = changes.called[n];
    });
    return Object.assign(message, { view: Object.assign(copy(held), { round: changes.round }) });
  }
}

/**
 * Returns a message without the commands before its last, as a backlog has them.
 * @param {Message} message
 * @param {string} toldBy
 */
function lastMove({ events, view }, toldBy) {
  const types = events.map(({ type }) => String(type));
  const at = types.lastIndexOf(toldBy);
  if (at >= 0)
    return { events: events.slice(types[at - 1] === "pile_shuffled" ? at - 1 : at), view };
}

/**
 * Copies JSON, several times as fast as `structuredClone`, which Safari 15 lacks besides.
 * @type {<T>(value: T) => T}
 */
const copy = (value) => {
  if (typeof value !== "object" || !value) return value;
  if (Array.isArray(value)) return /** @type {any} */ (value.map(copy));
  const other = { ...value };
  for (const name in other) if (typeof other[name] === "object") other[name] = copy(other[name]);
  return other;
};
