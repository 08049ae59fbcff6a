// One game as one player sees it: its events, each once and in order, and that player's commands.

import { Refused } from "./errors.js";
import { linked, Queue } from "./waiting.js";

/** @import { Client } from "./client.js" */
/** @import { Body, Bot, Message, Move, Query, View } from "./types.js" */
/** @typedef {Omit<Query<"get", "/v1/games/{game}/stream">, "after" | "hash" | "ticket">} Extras */

export class Game {
  #client;
  #path;
  /** @type {Extras} */
  #extras = {};
  /** @type {Map<Queue<Message>, (reply: Message) => void>} */
  #followers = new Map();

  /**
   * @param {Client} client
   * @param {View} view
   */
  constructor(client, view) {
    this.#client = client;
    this.#path = { game: view.id };
    this.id = view.id;
    /** @type {View} The view that you were last given. */
    this.view = view;
  }

  /** Yours, from 1, once the match has a result. A referee's ruling overrides that. */
  get place() {
    const { you, ruling, result } = this.view;
    return (you && (ruling ?? result)?.places?.[you.seat]) ?? null;
  }

  /** The hashes that you were sent, and your secret, for `fero verify`. */
  get evidence() {
    return this.#client.evidence.of(this.id, this.#player);
  }

  get #player() {
    const { you, seats } = this.view;
    return you ? seats[you.seat].player.id : "";
  }

  /** Whether newer messages have arrived than `follow` has yielded. */
  get behind() {
    return [...this.#followers.keys()].some((queue) => queue.length);
  }

  /**
   * Yields the present view, and then each new one with its events, until the game is over or the
   * signal aborts. If a message has `restart`, forget your events: its own begin at 1.
   * @param {Extras & { after?: number, hash?: string, signal?: AbortSignal }} [options] Events
   *   start after `after`, or else after `view`. `plays` adds `you.plays`, and `text` sentences.
   * @returns {AsyncGenerator<Message, void>}
   */
  async *follow({ after = this.view.seq, hash, signal, ...extras } = {}) {
    this.#extras = extras;
    const kept = this.evidence.hashes.filter((each) => each.startsWith(`${after}:`)).pop();
    const query = { ...extras, after, hash: hash ?? kept?.split(":")[1] };
    /** @type {Queue<Message>} */
    const queue = new Queue();
    const following = linked(signal);
    let [opened, seated] = [false, Boolean(this.view.you)];

    /** @param {Message} message */
    const take = (message) => {
      const { view, restart } = message;
      if (restart) Object.assign(query, { after: 0, hash: undefined });
      else if (opened && view.seq <= query.after) return;
      const events = message.events.filter(({ seq }) => seq > query.after);
      Object.assign(query, {
        after: view.seq,
        hash: events[events.length - 1]?.hash ?? query.hash,
      });
      this.#client.evidence.keep(this.id, { events, restart, view });
      queue.push({ ...message, events });
      const shutOut = seated && !view.you && !view.settings.public;
      if (shutOut || ["finished", "abandoned"].includes(view.status)) queue.end();
      [opened, seated] = [true, Boolean(view.you)];
      this.reveal(view);
    };
    /** @param {Message} reply */
    const takeReply = (reply) => opened && reply.events[0]?.seq === query.after + 1 && take(reply);

    this.#followers.set(queue, takeReply);
    this.#read(query, following.signal, take).then(
      () => queue.end(),
      (error) => queue.end(error),
    );
    try {
      for await (const message of queue) {
        if (signal?.aborted) return;
        this.view = message.view;
        yield message;
      }
    } finally {
      this.#followers.delete(queue);
      following.abort();
    }
  }

  /**
   * Makes a move. Throws a `Refused` with the code `stale` if play has moved on since.
   * @param {Move} move
   * @param {{ after?: number, key?: string, signal?: AbortSignal }} [options] `after` is the `seq`
   *   of the view that you decided on, if that is not `view`.
   * @returns {Promise<Message>}
   */
  async send(move, { after = this.view.seq, key, signal } = {}) {
    // A reply stands in for the stream's message, which over HTTP often comes later.
    const followers = this.#client.socket ? [] : [...this.#followers.values()];
    const reply = await this.#client.post("/v1/games/{game}/commands", {
      path: this.#path,
      query: followers.length ? this.#extras : {},
      body: { ...move, after },
      heldFor: this.view.round?.break ? 1000 * this.view.settings.break_seconds : 0,
      key,
      signal,
    });
    if (!this.#followers.size) this.#client.evidence.keep(this.id, reply);
    for (const takeReply of followers) takeReply(reply);
    if (reply.view.seq > this.view.seq) this.view = reply.view;
    return reply;
  }

  /**
   * Has a bot play this seat until the game is over, and returns the last view.
   * @param {Bot} bot
   * @param {{ signal?: AbortSignal }} [options] Aborting stops the bot, and leaves it seated.
   * @returns {Promise<View>}
   */
  async play(bot, options) {
    return (await import("./bot.js")).play(this, bot, options);
  }

  /**
   * Checks the record of a game that is over against your `evidence`, or throws `Unsound`.
   * @param {{ signal?: AbortSignal }} [options]
   * @returns {Promise<import("./types.js").Proof>}
   */
  async verify(options) {
    const { verifyGame } = await import("./verifying.js");
    return verifyGame(this.#client, this.id, { ...options, player: this.#player });
  }

  /**
   * Asks for the table's next game, and returns it.
   * @returns {Promise<Game>}
   */
  rematch() {
    return this.#client.rematch(this.id);
  }

  /**
   * Fetches the present view.
   * @returns {Promise<View>}
   */
  refresh() {
    return this.#changed(this.#client.get("/v1/games/{game}", { path: this.#path }));
  }

  /**
   * Fills the empty seats, or `count` of them, with house bots.
   * @param {Body<"post", "/v1/games/{game}/bots">} [body]
   * @returns {Promise<View>}
   */
  addBots(body = {}) {
    return this.#changed(this.#client.post("/v1/games/{game}/bots", { path: this.#path, body }));
  }

  /**
   * Starts with those who have come.
   * @returns {Promise<View>}
   */
  start() {
    return this.#changed(this.#client.post("/v1/games/{game}/start", { path: this.#path }));
  }

  /**
   * Gives up the seat before the start. In play, send `resign`.
   * @returns {Promise<View>}
   */
  leave() {
    return this.#changed(this.#client.post("/v1/games/{game}/leave", { path: this.#path }));
  }

  /** Returns an address that opens your stream for a minute, to an EventSource with no token. */
  async streamUrl() {
    const { ticket } = await this.#client.post("/v1/games/{game}/tickets", { path: this.#path });
    const search = new URLSearchParams({ ticket });
    return `${this.#client.http.url}/v1/games/${this.id}/stream?${search}`;
  }

  /**
   * Reveals your secret, if the view asks for it. Taking a seat and following do this for you.
   * A failure is only logged, since the deal goes ahead without the secret.
   * @param {View} [view]
   */
  async reveal(view = this.view) {
    const { you, seats, reveal } = view;
    if (!you || !reveal?.seats.includes(you.seat)) return;
    const player = seats[you.seat].player.id;
    const next = await this.#client.evidence.shared(`${this.id} ${player}`, () =>
      this.#reveal(player, view).catch((error) => {
        if (error.code !== "wrong_phase") console.warn("No secret revealed:", error);
      }),
    );
    if (next && !this.#followers.size && next.seq > this.view.seq) this.view = next;
  }

  /**
   * Each request for a seat had its own secret, and the log says which one counts.
   * @param {string} player
   * @param {View} view
   */
  async #reveal(player, view) {
    const [client, path] = [this.#client, this.#path];
    const events = [];
    for await (const event of client.items("/v1/games/{game}/events", { path })) events.push(event);
    client.evidence.keep(this.id, { events, view });
    const asking = events.filter((event) => event.type === "entropy_awaited").pop();
    const joins = events.filter((event) => event.type === "player_joined");
    const entropy_hash = joins.filter((event) => event.player === player).pop()?.entropy_hash;
    if (!asking || !entropy_hash) return;
    return client.evidence.reveal(this.id, { player, entropy_hash }, asking, (entropy) =>
      client.post("/v1/games/{game}/reveal", { path, body: { entropy } }),
    );
  }

  /** @param {Promise<View>} change */
  async #changed(change) {
    this.view = await change;
    await this.reveal();
    return this.view;
  }

  /**
   * Reads the stream from wherever `query` points. If the log has lost that place, it starts again.
   * @param {{ after: number, hash?: string }} query
   * @param {AbortSignal} signal
   * @param {(message: Message) => void} take
   */
  async #read(query, signal, take) {
    const options = { path: this.#path, query, signal };
    for (let lost = false; ; lost = true) {
      try {
        for await (const message of this.#client.follow("/v1/games/{game}/stream", options)) {
          const whole = /** @type {Message} */ (message);
          take(lost ? { ...whole, restart: true } : whole);
          lost = false;
        }
        return;
      } catch (error) {
        if (!(error instanceof Refused && error.code === "stale") || !query.after) throw error;
        Object.assign(query, { after: 0, hash: undefined });
      }
    }
  }
}
