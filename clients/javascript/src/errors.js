/** @import { Api } from "./types.js" */

/** A refusal by the server. Branch on `code`, and show a player `plain`. */
export class Refused extends Error {
  name = "Refused";

  /**
   * @param {number} status
   * @param {any} document A problem document, an OAuth error, or whatever a proxy said.
   * @param {string | null} [retryAfter] The Retry-After header.
   */
  constructor(status, document, retryAfter) {
    super(document?.detail ?? document?.error_description ?? document?.error ?? `HTTP ${status}`);
    this.status = status;
    /** @type {string} The message, without any words of the API. */
    this.plain = document?.plain ?? this.message;
    /** Whether an earlier try went unanswered. It may have taken effect, and so caused this. */
    this.repeated = false;
    /** @type {Api["ErrorCode"] | (string & {})} A newer server may have new ones. */
    this.code = document?.code ?? document?.error ?? "unknown";
    /** @type {string | undefined} The rule's number, if the rules refused it. */
    this.rule = document?.rule;
    /** @type {Record<string, unknown>} The values that the message speaks of. */
    this.params = document?.params ?? {};
    /** The seconds to wait before trying again, or 0. */
    this.retryAfter = Number(retryAfter ?? this.params.retry_after) || 0;
  }
}

/** No whole answer came, so a request may or may not have taken effect. */
export class Unreachable extends Error {
  name = "Unreachable";

  /**
   * @param {string} url
   * @param {unknown} [cause]
   */
  constructor(url, cause) {
    super(`No answer from the Fero server at ${url}`);
    this.cause = cause;
  }
}

/** A record fails a check. The message names the first thing that is wrong. */
export class Unsound extends Error {
  name = "Unsound";
  /** @type {Api["Record"] | undefined} What the server sent, if the library fetched it. */
  record;
  /** @type {import("./types.js").Given | undefined} What that was checked against. */
  evidence;
}

/** It is no record, or one of a newer Fero, which may well be sound. */
export class UnknownRecord extends Error {
  name = "UnknownRecord";
}

/**
 * Whether the network or the server was unavailable.
 * @param {unknown} error
 */
export function isTransient(error) {
  return error instanceof Unreachable || (error instanceof Refused && error.status >= 500);
}

/**
 * Whether the same request may succeed after a wait. Having too many games does not pass so.
 * @param {unknown} error
 */
export function mayPass(error) {
  const busy = error instanceof Refused && error.status === 429 && error.code !== "too_many_games";
  return busy || isTransient(error);
}
