/**
 * Yields the items of every page.
 * @template Item
 * @param {(after?: string) => Promise<{ items: Item[], next: string | null }>} fetchPage
 */
export function everyItem<Item>(fetchPage: (after?: string) => Promise<{
    items: Item[];
    next: string | null;
}>): AsyncGenerator<Awaited<Item>, void, unknown>;
/**
 * Writes a query. A list repeats its parameter.
 * @param {NonNullable<AnyOptions["query"]>} query
 */
export function queryString(query: NonNullable<AnyOptions["query"]>): string;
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
    /**
     * @param {string} url The server's address.
     * @param {ClientOptions} [options]
     */
    constructor(url: string, options?: ClientOptions);
    token: string | undefined;
    language: string | undefined;
    http: Http;
    socket: import("./socket.js").Socket | undefined;
    get: Send<"get">;
    post: Send<"post">;
    put: Send<"put">;
    patch: Send<"patch">;
    delete: Send<"delete">;
    /** Yields every item of a list, and fetches each page when it is needed. */
    items: Items;
    /**
     * Yields a stream's messages, and reconnects until it is finished or refused, or the signal
     * aborts. Each attempt reads `query` afresh, so that is where a caller keeps its position.
     */
    follow: Follow;
    /**
     * Sends one request over HTTP, with no retry, and returns the response. It is for files.
     * @param {string} method
     * @param {string} route
     * @param {AnyOptions} [options]
     */
    fetch(method: string, route: string, options?: AnyOptions): Promise<Response>;
    /**
     * Yields the records that you may see, oldest first, and resumes a download that is cut short.
     * @param {Query<"get", "/v1/records"> & { signal?: AbortSignal }} [options] `after` is the id of
     *   the last game that you have.
     * @returns {AsyncGenerator<Api["Record"], void>}
     */
    records({ signal, ...query }?: Query<"get", "/v1/records"> & {
        signal?: AbortSignal;
    }): AsyncGenerator<Api["Record"], void>;
    #private;
}
export type ClientOptions = {
    token?: string | undefined;
    /**
     * That of refusals and sentences, such as "cs".
     */
    language?: string | undefined;
    /**
     * For secrets and hashes: localStorage in a page, or else memory.
     */
    storage?: Storage | undefined;
    /**
     * Carries requests and streams, in place of HTTP.
     */
    socket?: import("./socket.js").Socket | undefined;
    /**
     * Carries only the streams, as a `Socket` can.
     */
    streams?: Pick<Transport, "stream"> | undefined;
    /**
     * The most milliseconds for which a request obeys Retry-After.
     */
    longestWait?: number | undefined;
    /**
     * Hears of a stream being down, and back.
     */
    onConnection?: ((connected: boolean) => void) | undefined;
    /**
     * Hears that the token no longer works.
     */
    onSignedOut?: ((token: string) => void) | undefined;
};
import type { AnyOptions } from "./types.js";
import { Http } from "./http.js";
import type { Send } from "./types.js";
import type { Items } from "./types.js";
import type { Follow } from "./types.js";
import type { Query } from "./types.js";
import type { Api } from "./types.js";
import type { Storage } from "./types.js";
import type { Transport } from "./types.js";
