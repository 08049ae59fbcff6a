// The public API, typed by its OpenAPI document.

import { h } from "./dom.js";
import { language } from "./language.js";
import { endRevokedSession, session } from "./session.js";

/** @import { AnyOptions, Api, Download, Send } from "./types.js" */

const RETRY_DELAYS = [300, 1000, 2000, 4000];
const TIMEOUT = 30_000;

/** An error that carries the server's problem document. */
export class Problem extends Error {
  /** @param {Api["Problem"]} document */
  constructor(document) {
    super(document.detail);
    this.code = document.code;
    this.status = document.status;
    this.rule = document.rule;
    this.params = document.params ?? {};
  }
}

export const api = {
  get: /** @type {Send<"get">} */ (sender("GET")),
  post: /** @type {Send<"post">} */ (sender("POST")),
  put: /** @type {Send<"put">} */ (sender("PUT")),
  patch: /** @type {Send<"patch">} */ (sender("PATCH")),
  delete: /** @type {Send<"delete">} */ (sender("DELETE")),
};

/** Saves a reply as a file. A plain link could not carry the token. */
export const download = /** @type {Download} */ (
  /** @type {(path: string, options: AnyOptions, fileName: string) => Promise<void>} */
  async (path, options, fileName) => {
    const href = URL.createObjectURL(await (await request("GET", path, options)).blob());
    h("a", { href, download: fileName }).click();
    setTimeout(() => URL.revokeObjectURL(href), TIMEOUT);
  }
);

/**
 * Sends one request, with no retry. Throws a `Problem` if the server refuses it.
 * @param {string} method
 * @param {string} template
 * @param {AnyOptions} options
 * @param {Record<string, string>} [headers]
 */
export async function request(
  method,
  template,
  { path = {}, query = {}, body, signal },
  headers = {},
) {
  const url = new URL(
    template.replace(/{(\w+)}/g, (_, name) => encodeURIComponent(path[name])),
    location.origin,
  );
  url.search = queryString(query);
  const token = session()?.token;
  const response = await fetch(url, {
    method,
    signal,
    body: body instanceof Blob ? body : JSON.stringify(body),
    headers: {
      "accept-language": language,
      "content-type":
        body instanceof Blob ? body.type || "application/octet-stream" : "application/json",
      ...(token && { authorization: `Bearer ${token}` }),
      ...headers,
    },
  });
  if (response.ok) return response;
  if (!response.headers.get("content-type")?.includes("problem"))
    throw new TypeError(response.statusText);
  const aboutSession = template !== "/v1/sessions" && !headers.authorization;
  if (response.status === 401 && token && aboutSession) endRevokedSession(token);
  throw new Problem(await response.json());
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

/**
 * Whether a retry may succeed, because the network or the server was unavailable.
 * @param {unknown} error
 */
export function isTransient(error) {
  if (error instanceof Problem) return error.status >= 500;
  return (
    error instanceof TypeError || (error instanceof DOMException && error.name === "TimeoutError")
  );
}

/** Makes an idempotency key. It avoids randomUUID, which a page on plain http lacks. */
export function newKey() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

/** @param {number} milliseconds */
export function sleep(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/**
 * Returns a function that sends a request, and retries it with the same idempotency key, so that a
 * move on a poor connection is made once.
 * @param {string} method
 * @returns {(template: string, options?: AnyOptions) => Promise<unknown>}
 */
function sender(method) {
  return async (template, options = {}) => {
    const key = options.key ?? newKey();
    for (let attempt = 0; ; attempt++) {
      const signal = AbortSignal.any([
        AbortSignal.timeout(TIMEOUT + (options.heldFor ?? 0)),
        ...(options.signal ? [options.signal] : []),
      ]);
      try {
        /** @type {Record<string, string>} */
        const headers = method === "POST" ? { "idempotency-key": key } : {};
        return await (await request(method, template, { ...options, signal }, headers)).json();
      } catch (error) {
        if (!isTransient(error) || attempt === RETRY_DELAYS.length) throw error;
        await sleep(RETRY_DELAYS[attempt]);
      }
    }
  };
}
