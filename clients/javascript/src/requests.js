// How one player's calls reach a server: requests that retry, lists, and streams that resume.

import { isTransient, Refused } from "./errors.js";
import { newKey } from "./evidence.js";
import { Http } from "./http.js";
import { beforeRetry, reconnecting } from "./retries.js";
import { linked, throwIfAborted } from "./waiting.js";

/** @import { AnyOptions, Api, Follow, Items, Query, Send, Storage, Transport } from "./types.js" */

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

export class Requests {
  #options;

  /**
   * @param {string} url The server's address.
   * @param {ClientOptions} [options]
   */
  constructor(url, options = {}) {
    if (typeof options === "string") throw new TypeError("Give a token as { token }");
    this.#options = options;
    this.token = options.token;
    this.language = options.language;
    this.http = new Http(url);
    this.socket = options.socket;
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
  #request(
    method,
    route,
    { path: ids = {}, query = {}, body, key, minimal, signal, heldFor, ...others },
  ) {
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
    const { token, language } = this;
    return { method, path, body, key, minimal, signal, token, language };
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
