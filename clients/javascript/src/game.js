// One game as one player sees it: its events, each once and in order, and that player's commands.

import { newKey } from "./evidence.js";
import { GameStream } from "./game-stream.js";
import { linked, Queue } from "./waiting.js";

/** @import { Client } from "./client.js" */
/** @import { Body, Bot, Message, Move, Query, View } from "./types.js" */
/** @typedef {Omit<Query<"get", "/v1/games/{game}/stream">, "after" | "hash" | "ticket" | "changes">} Extras */
/** @typedef {{ stream: GameStream, extras: Extras, takeReply(reply: Message): unknown }} Follower */

export class Game {
  #client;
  #path;
  /** @type {Map<Queue<Message>, Follower>} */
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
    const kept = this.evidence.hashes.filter((each) => each.startsWith(`${after}:`)).pop();
    const query = { ...extras, changes: true, after, hash: hash ?? kept?.split(":")[1] };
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

    const stream = new GameStream();
    this.#followers.set(queue, { stream, extras, takeReply });
    stream.read(this.#client, { path: this.#path, query, signal: following.signal }, take).then(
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
  async send(move, { after = this.view.seq, key = newKey(), signal } = {}) {
    const follower = [...this.#followers.values()].pop();
    // A whole answer stands in for the stream's message, which over HTTP often comes later.
    const standsIn = this.#client.socket ? undefined : follower;
    const options = {
      path: this.#path,
      body: { ...move, after },
      heldFor: this.view.round?.break ? 1000 * this.view.settings.break_seconds : 0,
      key,
      signal,
    };
    /** @type {(minimal: boolean) => Promise<any>} Both have one key, and so one effect. */
    const post = (minimal) => {
      const query = minimal ? undefined : standsIn?.extras; // the server is quicker with none
      return this.#client.post("/v1/games/{game}/commands", { ...options, query, minimal });
    };
    /** @type {Message} */
    const reply =
      (await follower?.stream.outcome(move.type, this.view, () => post(true))) ??
      (await post(false));
    if (!this.#followers.size) this.#client.evidence.keep(this.id, reply);
    else standsIn?.takeReply(reply);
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
}
