// The transport that a client has by default: a request for each call, and Server-Sent Events.

import { Refused, Unreachable } from "./errors.js";
import { linked } from "./waiting.js";

/** @import { Request, Transport } from "./types.js" */

/** The server writes to a stream every ten seconds, so one that is silent this long is broken. */
export const SILENCE = 25_000;
/** The last message tells an EventSource not to come back for a day. */
const FINISHED = "retry: 86400000";

/** @implements {Transport} */
export class Http {
  /** @param {string} url */
  constructor(url) {
    if (!/^https?:\/\/[^/]/i.test(url))
      throw new TypeError(`A server's address starts with http:// or https://, unlike ${url}`);
    this.url = url.replace(/\/*(#.*)?$/, "");
    if (this.url.endsWith("/v1"))
      throw new TypeError(`Give the server's address without /v1, as ${this.url.slice(0, -3)}`);
  }

  /**
   * Returns the response, if it is a success.
   * @param {Request} request
   */
  async fetch({ method, path, body, key, token, language, minimal, signal }) {
    const isJson = !(body instanceof Blob || body instanceof URLSearchParams);
    const headers = new Headers();
    if (isJson && body !== undefined) headers.set("content-type", "application/json");
    if (token) headers.set("authorization", `Bearer ${token}`);
    if (language) headers.set("accept-language", language);
    if (key) headers.set("idempotency-key", key);
    if (minimal) headers.set("prefer", "return=minimal");
    const sent = { method, headers, signal, body: isJson ? JSON.stringify(body) : body };
    const response = await this.#awaited(fetch(this.url + path, sent));
    if (response.ok) return response;
    const detail = `${this.url} does not answer as Fero does (HTTP ${response.status}).`;
    const document = await response.json().catch(() => ({ detail }));
    throw new Refused(response.status, document, response.headers.get("retry-after"));
  }

  /**
   * @param {Request} request
   * @returns {Promise<unknown>}
   */
  async send(request) {
    const response = await this.fetch(request);
    if (request.minimal && response.status === 204)
      return { seq: Number(response.headers.get("fero-seq")) };
    return this.#awaited(response.text().then((text) => (text ? JSON.parse(text) : null)));
  }

  /**
   * @param {Request} request
   * @returns {AsyncGenerator<unknown, boolean>}
   */
  async *stream(request) {
    let [data, finished] = ["", false];
    for await (const line of this.lines(request)) {
      if (line.startsWith("data:")) data += line.slice(5);
      else if (line === FINISHED) finished = true;
      else if (!line && data) {
        yield JSON.parse(data);
        if (finished) return true;
        data = "";
      }
    }
    return false;
  }

  /**
   * Yields each whole line of a reply as it arrives.
   * @param {Request} request
   */
  async *lines(request) {
    const { signal, abort } = linked(request.signal);
    /** @type {<T>(next: Promise<T>) => Promise<T>} */
    const unlessSilent = (next) => {
      const timer = setTimeout(abort, SILENCE);
      return next.finally(() => clearTimeout(timer));
    };
    try {
      const reader = (await unlessSilent(this.fetch({ ...request, signal }))).body?.getReader();
      // Node.js leaves a read waiting for ever if the abort comes just as the reply ends.
      signal.addEventListener("abort", () => reader?.cancel().catch(() => {}));
      const decoder = new TextDecoder();
      for (let unfinished = ""; reader; ) {
        const { done, value } = await unlessSilent(this.#awaited(reader.read()));
        if (signal.aborted) throw new Unreachable(this.url);
        if (done) return;
        const lines = decoder.decode(value, { stream: true }).split("\n");
        lines[0] = unfinished + lines[0];
        unfinished = lines.pop() ?? "";
        yield* lines;
      }
    } finally {
      abort();
    }
  }

  /**
   * @template T
   * @param {Promise<T>} transfer
   */
  #awaited(transfer) {
    return transfer.catch((cause) => {
      throw new Unreachable(this.url, cause);
    });
  }
}
