/**
 * Whether the network or the server was unavailable.
 * @param {unknown} error
 */
export function isTransient(error: unknown): boolean;
/**
 * Whether the same request may succeed after a wait. Having too many games does not pass so.
 * @param {unknown} error
 */
export function mayPass(error: unknown): boolean;
/** @import { Api } from "./types.js" */
/** A refusal by the server. Branch on `code`, and show a player `plain`. */
export class Refused extends Error {
    /**
     * @param {number} status
     * @param {any} document A problem document, an OAuth error, or whatever a proxy said.
     * @param {string | null} [retryAfter] The Retry-After header.
     */
    constructor(status: number, document: any, retryAfter?: string | null);
    status: number;
    /** @type {string} The message, without any words of the API. */
    plain: string;
    /** Whether an earlier try went unanswered. It may have taken effect, and so caused this. */
    repeated: boolean;
    /** @type {Api["ErrorCode"] | (string & {})} A newer server may have new ones. */
    code: Api["ErrorCode"] | (string & {});
    /** @type {string | undefined} The rule's number, if the rules refused it. */
    rule: string | undefined;
    /** @type {Record<string, unknown>} The values that the message speaks of. */
    params: Record<string, unknown>;
    /** The seconds to wait before trying again, or 0. */
    retryAfter: number;
}
/** No whole answer came, so a request may or may not have taken effect. */
export class Unreachable extends Error {
    /**
     * @param {string} url
     * @param {unknown} [cause]
     */
    constructor(url: string, cause?: unknown);
    cause: unknown;
}
/** A record fails a check. The message names the first thing that is wrong. */
export class Unsound extends Error {
    /** @type {Api["Record"] | undefined} What the server sent, if the library fetched it. */
    record: Api["Record"] | undefined;
    /** @type {import("./types.js").Given | undefined} What that was checked against. */
    evidence: import("./types.js").Given | undefined;
}
/** It is no record, or one of a newer Fero, which may well be sound. */
export class UnknownRecord extends Error {
}
import type { Api } from "./types.js";
