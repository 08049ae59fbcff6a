// One player's access to a server: requests that retry, lists, streams that resume, and seats.

import { isTransient, Refused } from "./errors.js";
import { defaultStorage, Evidence, newKey } from "./evidence.js";
import { Game } from "./game.js";
import { Http } from "./http.js";
import { beforeRetry, reconnecting } from "./retries.js";
import { linked, throwIfAborted } from "./waiting.js";

/** @import { AnyOptions, Api, Body, Follow, Items, Query, Send, Storage, Transport, View } from "./types.js" */

const TIMEOUT = 30_000;

/**
 * @typedef {object} ClientOptions
 * @property {string} [token]
 * @property {string} [language] That of refusals and sentences, such as "cs".
 * @property {Storage} [storage] For secrets and hashes: localStorage in a page, or else memory.
 * @property {import("./socket.js").Socket} [socket] Carries requests and streams, in place of HTTP.
 * @property {Pick<Transport, "stream">} [streams] Carries only the streams, as a `Socket` can.
 * @property {number} [longestWait] The most milliseconds for which a request obeys Retry-After.
 * @property {(connected: boolean) => void} [onConnection] Hears of a stream being down, and back.
 * @property {(token: string) => void} [onSignedOut] Hears that the token no longer works.
 */

export class Client {
  #options;

  /**
   * @param {string} url The server's address.
   * @param {ClientOptions} [options]
   */
  constructor(url, options = {}) {
    if (typeof options === "string") throw new TypeError("Give a token as { token }");
    this.#options = { ...options, storage: options.storage ?? defaultStorage() };
    this.token = options.token;
    this.language = options.language;
    this.http = new Http(url);
    this.socket = options.socket;
    this.evidence = new Evidence(this.#options.storage);
    if (this.socket && this.socket.url !== this.http.url)
      throw new TypeError(`A client of ${url} takes as its socket a new Socket("${url}")`);

    this.get = /** @type {Send<"get">} */ (this.#send.bind(this, "GET"));
    this.post = /** @type {Send<"post">} */ (this.#send.bind(this, "POST"));
    this.put = /** @type {Send<"put">} */ (this.#send.bind(this, "PUT"));
    this.patch = /** @type {Send<"patch">} */ (this.#send.bind(this, "PATCH"));
    this.delete = /** @type {Send<"delete">} */ (this.#send.bind(this, "DELETE"));

    /** Yields every item of a list, and fetches each page when it is needed. */
    this.items = /** @type {Items} */ (this.#items.bind(this));

    /**
     * Yields a stream's messages, and reconnects until it is finished or refused, or the signal
     * aborts. Each attempt reads `query` afresh, so that is where a caller keeps its position.
     */
    this.follow = /** @type {Follow} */ (this.#follow.bind(this));
  }

  /**
   * Sends one request over HTTP, with no retry, and returns the response. It is for files.
   * @param {string} method
   * @param {string} route
   * @param {AnyOptions} [options]
   */
  fetch(method, route, options = {}) {
    const request = this.#request(method, route, options);
    return this.http.fetch(request).catch((error) => {
      throwIfAborted(options.signal);
      this.#noteRefusal(request, error);
      throw error;
    });
  }

  /**
   * Returns another player's client, which shares this one's socket and storage.
   * @param {string | undefined} token
   * @param {string} [language]
   */
  withToken(token, language = this.language) {
    return new Client(this.http.url, { ...this.#options, token, language });
  }

  /**
   * Makes a new player, and acts as them from now on. Keep `token` to be them again.
   * @param {string} name
   * @param {{ bot?: boolean }} [options] A program that plays by itself must say `bot`.
   */
  async register(name, options) {
    const player = await this.post("/v1/players", { body: { name, ...options } });
    this.token = player.token;
    return player;
  }

  /**
   * Opens a game that you sit in or may watch.
   * @param {string} game
   * @param {{ signal?: AbortSignal }} [options]
   */
  async game(game, { signal } = {}) {
    return new Game(this, await this.get("/v1/games/{game}", { path: { game }, signal }));
  }

  /** @param {Api["NewGame"]} table */
  createGame(table) {
    return this.#sit((seat) => this.post("/v1/games", { body: { ...seat, ...table } }));
  }

  /**
   * Takes a seat, or checks in at a reserved one.
   * @param {string} game
   * @param {string | null} [invite] A private game's, from one of its players' views.
   */
  join(game, invite) {
    return this.#sit((seat) =>
      this.post("/v1/games/{game}/join", { path: { game }, body: { ...seat, invite } }),
    );
  }

  /**
   * Takes a seat at a public table with whoever wants the same.
   * @param {Body<"post", "/v1/matches">} wish
   */
  quickMatch(wish) {
    return this.#sit((seat) => this.post("/v1/matches", { body: { ...seat, ...wish } }));
  }

  /**
   * Asks for a finished game's rematch, and returns that.
   * @param {string} game
   */
  rematch(game) {
    return this.#sit((body) => this.post("/v1/games/{game}/rematch", { path: { game }, body }));
  }

  /**
   * Yields your situation whenever it changes, with each notice once and in order. Meanwhile it
   * reveals your secret to any game that asks.
   * @param {{ after?: number, signal?: AbortSignal }} [options] `after` is a message's `position`.
   * @returns {AsyncGenerator<Api["News"], void>}
   */
  async *feed({ after, signal } = {}) {
    const query = { after };
    for await (const news of this.follow("/v1/players/me/stream", { query, signal })) {
      query.after = news.position;
      for (const { id, status, your_turn } of news.situation.games) {
        if (status === "waiting" && your_turn)
          this.game(id)
            .then((game) => game.reveal())
            .catch(console.warn);
      }
      yield news;
    }
  }

  /** Returns an address that opens your feed for a minute, to an EventSource with no token. */
  async feedUrl() {
    const { ticket } = await this.post("/v1/players/me/tickets");
    return `${this.http.url}/v1/players/me/stream?${queryString({ ticket })}`;
  }

  /**
   * Yields a tournament and its latest round, now and whenever they change.
   * @param {string} tournament
   * @param {{ signal?: AbortSignal }} [options]
   * @returns {AsyncGenerator<Api["Seating"], void>}
   */
  seating(tournament, { signal } = {}) {
    const path = { tournament };
    return this.follow("/v1/tournaments/{tournament}/seating/stream", { path, signal });
  }

  /**
   * Yields a tournament's standings, now and whenever they change.
   * @param {string} tournament
   * @param {{ limit?: number, signal?: AbortSignal }} [options]
   * @returns {AsyncGenerator<Api["Standings"], void>}
   */
  standings(tournament, { signal, ...query } = {}) {
    const path = { tournament };
    return this.follow("/v1/tournaments/{tournament}/standings/stream", { path, query, signal });
  }

  /**
   * Yields the records that you may see, oldest first, and resumes a download that is cut short.
   * @param {Query<"get", "/v1/records"> & { signal?: AbortSignal }} [options] `after` is the id of
   *   the last game that you have.
   * @returns {AsyncGenerator<Api["Record"], void>}
   */
  async *records({ signal, ...query } = {}) {
    for (let retries = 0; ; retries++) {
      const request = this.#request("GET", "/v1/records", { query, signal });
      try {
        for await (const line of this.http.lines(request)) {
          if (!line) continue;
          const record = JSON.parse(line);
          [query.after, retries] = [record.game, 0];
          yield record;
        }
        return;
      } catch (error) {
        this.#noteRefusal(request, error);
        await beforeRetry(error, retries, { ...this.#options, signal });
      }
    }
  }

  /** @param {(seat: { entropy_hash: string }) => Promise<View>} ask */
  async #sit(ask) {
    const game = new Game(this, await ask(await this.evidence.commit()));
    await game.reveal();
    return game;
  }

  get #transport() {
    return this.socket ?? this.http;
  }

  /**
   * Sends a request, and retries it with the same key, so that it takes effect once.
   * @param {string} method
   * @param {string} route
   * @param {AnyOptions} [options]
   */
  async #send(method, route, options = {}) {
    const key = method === "GET" ? undefined : (options.key ?? newKey());
    const request = this.#request(method, route, { ...options, key });
    const held = options.heldFor ?? 1000 * Number(options.query?.wait ?? 0);
    for (let retries = 0, unanswered = false; ; retries++) {
      const { signal, abort } = linked(options.signal, TIMEOUT + held);
      try {
        return await this.#transport.send({ ...request, signal });
      } catch (error) {
        if (error instanceof Refused) error.repeated = unanswered;
        unanswered ||= isTransient(error);
        this.#noteRefusal(request, error);
        await beforeRetry(error, retries, { ...this.#options, signal: options.signal });
      } finally {
        abort();
      }
    }
  }

  /**
   * @param {string} route
   * @param {AnyOptions} [options]
   */
  #items(route, options = {}) {
    return everyItem(
      (after = options.query?.after?.toString()) =>
        /** @type {Promise<any>} */ (
          this.#send("GET", route, { ...options, query: { ...options.query, after } })
        ),
    );
  }

  /**
   * @param {string} route
   * @param {AnyOptions} [options]
   */
  async *#follow(route, options = {}) {
    const request = () => this.#request("GET", route, options);
    const carrier = this.#options.streams ?? this.#transport;
    /** @param {AbortSignal} signal */
    const open = (signal) => carrier.stream({ ...request(), signal });
    try {
      yield* reconnecting(open, { ...this.#options, signal: options.signal });
    } catch (error) {
      this.#noteRefusal(request(), error);
      throw error;
    }
  }

  /**
   * @param {string} method
   * @param {string} route
   * @param {AnyOptions} options
   */
  #request(method, route, { path: ids = {}, query = {}, body, key, signal, heldFor, ...others }) {
    if (!route.startsWith("/")) throw new TypeError(`A route starts with a slash, unlike ${route}`);
    const [stray] = Object.keys(others);
    if (stray) throw new TypeError(`${stray} is no option. Put it in path, query or body.`);
    const filled = route.replace(/{(\w+)}/g, (_, name) => {
      const id = String(ids[name] ?? "");
      if (/^\.{0,2}$/.test(id)) throw new TypeError(`${route} needs an id as path.${name}`);
      return encodeURIComponent(id);
    });
    const search = queryString(query);
    const path = search ? `${filled}?${search}` : filled;
    return { method, path, body, key, signal, token: this.token, language: this.language };
  }

  /**
   * @param {{ path: string, token?: string }} request
   * @param {unknown} error
   */
  #noteRefusal({ path, token }, error) {
    const aboutToken = token && path !== "/v1/sessions"; // there, it is about the password
    if (aboutToken && error instanceof Refused && error.status === 401)
      this.#options.onSignedOut?.(token);
  }
}

/**
 * Yields the items of every page.
 * @template Item
 * @param {(after?: string) => Promise<{ items: Item[], next: string | null }>} fetchPage
 */
export async function* everyItem(fetchPage) {
  for (let page = await fetchPage(); ; page = await fetchPage(page.next)) {
    yield* page.items;
    if (!page.next) return;
  }
}

/**
 * Writes a query. A list repeats its parameter.
 * @param {NonNullable<AnyOptions["query"]>} query
 */
export function queryString(query) {
  const pairs = Object.entries(query).flatMap(([name, value]) =>
    [value ?? []].flat().map((each) => [name, String(each)]),
  );
  return String(new URLSearchParams(pairs));
}
