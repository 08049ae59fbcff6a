// One player's access to a server: requests that retry, lists, streams that resume, and seats.

import { mayPass, Problem } from "./errors.js";
import { Game } from "./game.js";
import { Http } from "./http.js";
import { defaultStorage, newKey, Proofs } from "./proofs.js";
import { linked, sleep, throwIfAborted } from "./waiting.js";

/** @import { AnyOptions, Api, Follow, Items, Send, Storage, Transport, View } from "./types.js" */

const TIMEOUT = 30_000;
const RETRY_DELAYS = [300, 1000, 2000, 4000];
const LONGEST_RECONNECT_DELAY = 4000;

/**
 * @typedef {object} ClientOptions
 * @property {string} [token]
 * @property {string} [language] That of refusals and sentences, such as "cs".
 * @property {Storage} [storage] For secrets and hashes: localStorage in a page, or else memory.
 * @property {Transport} [transport] A `Socket`, to share one connection with other clients.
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
    this.#options = options;
    this.token = options.token;
    this.language = options.language;
    this.http = new Http(url);
    this.storage = options.storage ?? defaultStorage();
    this.proofs = new Proofs(this.storage);
  }

  get = /** @type {Send<"get">} */ (this.#send.bind(this, "GET"));
  post = /** @type {Send<"post">} */ (this.#send.bind(this, "POST"));
  put = /** @type {Send<"put">} */ (this.#send.bind(this, "PUT"));
  patch = /** @type {Send<"patch">} */ (this.#send.bind(this, "PATCH"));
  delete = /** @type {Send<"delete">} */ (this.#send.bind(this, "DELETE"));

  /** Yields every item of a list, and fetches each page when it is needed. */
  items = /** @type {Items} */ (this.#items.bind(this));

  /**
   * Yields a stream's messages, and reconnects until it is finished or refused, or the signal
   * aborts. Each attempt reads `query` afresh, so that is where a caller keeps its position.
   */
  follow = /** @type {Follow} */ (this.#follow.bind(this));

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
   * @param {import("./types.js").Body<"post", "/v1/matches">} wish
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
   * Yields your own feed: what is new, and how things stand. Meanwhile it reveals your secret to
   * any game that asks.
   * @param {{ signal?: AbortSignal }} [options]
   */
  async *feed({ signal } = {}) {
    for await (const news of this.follow("/v1/players/me/stream", { signal })) {
      for (const { id, status, your_turn } of news.situation.games) {
        if (status === "waiting" && your_turn)
          this.game(id)
            .then((game) => game.reveal())
            .catch(console.warn);
      }
      yield news;
    }
  }

  /**
   * Yields a tournament and its latest round, now and whenever they change.
   * @param {string} tournament
   * @param {{ signal?: AbortSignal }} [options]
   */
  seating(tournament, { signal } = {}) {
    const path = { tournament };
    return this.follow("/v1/tournaments/{tournament}/seating/stream", { path, signal });
  }

  /**
   * Yields a tournament's standings, now and whenever they change.
   * @param {string} tournament
   * @param {{ limit?: number, signal?: AbortSignal }} [options]
   */
  standings(tournament, { signal, ...query } = {}) {
    const path = { tournament };
    return this.follow("/v1/tournaments/{tournament}/standings/stream", { path, query, signal });
  }

  /** @param {(seat: { entropy_hash: string }) => Promise<View>} ask */
  async #sit(ask) {
    const game = new Game(this, await ask(await this.proofs.commit()));
    await game.reveal();
    return game;
  }

  get #transport() {
    return this.#options.transport ?? this.http;
  }

  /**
   * Sends a request, and retries it with the same key, so that it takes effect once.
   * @param {string} method
   * @param {string} route
   * @param {AnyOptions} [options]
   */
  async #send(method, route, options = {}) {
    const key = method === "POST" ? (options.key ?? newKey()) : undefined;
    const request = this.#request(method, route, { ...options, key });
    const held = options.heldFor ?? 1000 * Number(options.query?.wait ?? 0);
    for (let retries = 0; ; retries++) {
      throwIfAborted(options.signal);
      const { signal, abort } = linked(options.signal, TIMEOUT + held);
      try {
        return await this.#transport.send({ ...request, signal });
      } catch (error) {
        throwIfAborted(options.signal);
        this.#noteRefusal(request, error);
        const tooLong = retryAfter(error) > (this.#options.longestWait ?? 60_000);
        if (!mayPass(error) || tooLong || retries === RETRY_DELAYS.length) throw error;
        await sleep(Math.max(retryAfter(error), RETRY_DELAYS[retries]), options.signal);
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
    let [delay, connected] = [0, true];
    /** @param {boolean} now */
    const report = (now) => {
      if (now !== connected) this.#options.onConnection?.(now);
      connected = now;
    };
    try {
      while (!options.signal?.aborted) {
        const [request, attempt] = [this.#request("GET", route, options), linked(options.signal)];
        const [began, { signal }] = [Date.now(), attempt];
        let [heard, asked] = [false, 0];
        abortOnWaking(attempt);
        try {
          const messages = this.#transport.stream({ ...request, signal });
          for (let next = await messages.next(); !options.signal?.aborted; ) {
            if (next.done && next.value) return;
            if (next.done) break;
            heard = true;
            report(true);
            yield next.value;
            next = await messages.next();
          }
        } catch (error) {
          this.#noteRefusal(request, error);
          if (!mayPass(error)) throw error;
          asked = retryAfter(error);
        } finally {
          attempt.abort();
        }
        if (options.signal?.aborted) return;
        report(heard);
        const worked = heard && Date.now() - began > 1000;
        delay = worked ? 0 : Math.min(LONGEST_RECONNECT_DELAY, 2 * delay + 250);
        // At random, so that a restarted server's clients do not all come back at once.
        await sleep(asked + delay * (1 - Math.random() / 2), options.signal);
      }
    } finally {
      report(true);
    }
  }

  /**
   * @param {string} method
   * @param {string} route
   * @param {AnyOptions} options
   */
  #request(method, route, { path: ids = {}, query = {}, body, key, signal }) {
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
    if (aboutToken && error instanceof Problem && error.status === 401)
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

/** @param {unknown} error */
function retryAfter(error) {
  return error instanceof Problem ? 1000 * error.retryAfter : 0;
}

/**
 * Gives up a page's connection when the phone wakes or changes network, as it rarely lasts that.
 * @param {{ signal: AbortSignal, abort(): void }} attempt
 */
function abortOnWaking({ signal, abort }) {
  if (typeof document === "undefined") return;
  for (const change of ["online", "offline"]) addEventListener(change, abort, { signal });
  document.addEventListener("visibilitychange", () => document.hidden || abort(), { signal });
}
