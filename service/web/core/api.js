// The public API, through the JavaScript client, as the player who is signed in.

import { Client } from "../../client/client.js";
import { isTransient, mayPass, Refused as Problem } from "../../client/errors.js";
import { newKey } from "../../client/evidence.js";
import { everyItem, queryString } from "../../client/requests.js";
import { linked, sleep } from "../../client/waiting.js";
import { h } from "./dom.js";
import { language } from "./language.js";
import { endRevokedSession, session } from "./session.js";
import { site } from "./site.js";
import { storage } from "./storage.js";
import { streams } from "./streams.js";

/** @import { AnyOptions, Send } from "../../client/types.js" */
/** @import { Download } from "./types.js" */

export { everyItem, isTransient, linked, mayPass, newKey, Problem, queryString, sleep };

/** A person would rather be told to wait than be kept waiting for longer. */
const LONGEST_WAIT = 4000;
const DOWNLOAD_TIME = 30_000;

/** Fires "lost" and "restored", as a stream goes down and comes back. */
export const connection = new EventTarget();

/** Returns a client that acts as the player whom the page shows. */
export function client() {
  return new Client(site, {
    token: session()?.token,
    language,
    storage,
    streams,
    longestWait: LONGEST_WAIT,
    onConnection: (up) => connection.dispatchEvent(new Event(up ? "restored" : "lost")),
    onSignedOut: endRevokedSession,
  });
}

export const api = {
  get: /** @type {Send<"get">} */ ((route, ...options) => client().get(route, ...options)),
  post: /** @type {Send<"post">} */ ((route, ...options) => client().post(route, ...options)),
  put: /** @type {Send<"put">} */ (change.bind(null, "put")),
  patch: /** @type {Send<"patch">} */ (change.bind(null, "patch")),
  delete: /** @type {Send<"delete">} */ (change.bind(null, "delete")),
};

/** @type {Map<string, unknown>} The changes that got no answer at all, with their errors. */
const unanswered = new Map();

/**
 * Sends a change. A refusal is `repeated` also if it was an earlier tap that went unanswered. A
 * repeated DELETE that finds nothing has worked, and resolves with nothing.
 * @param {"put" | "patch" | "delete"} method
 * @param {any} route
 * @param {any} [options]
 * @returns {Promise<unknown>}
 */
async function change(method, route, options) {
  const sender = client();
  const which = JSON.stringify([sender.token, method, route, options?.path]);
  try {
    const reply = await /** @type {Function} */ (sender[method])(route, options);
    unanswered.delete(which);
    return reply;
  } catch (error) {
    if (error instanceof Problem) error.repeated ||= unanswered.has(which);
    if (isTransient(error)) unanswered.set(which, error);
    if (method !== "delete" || !isRepeatRefused(error, 404)) throw error;
  }
}

/**
 * Whether the server refused with one of those codes.
 * @param {unknown} error
 * @param {...string} codes
 */
export function isRefused(error, ...codes) {
  return error instanceof Problem && codes.includes(error.code);
}

/**
 * Whether a change was refused with that status after a try that may have worked.
 * @param {unknown} error
 * @param {number} status
 */
export function isRepeatRefused(error, status) {
  return error instanceof Problem && error.repeated && error.status === status;
}

/**
 * Whether the error leaves it unknown if a change took effect.
 * @param {unknown} error
 */
export function mayHaveWorked(error) {
  return [...unanswered.values()].includes(error);
}

/** Saves a reply as a file. A plain link could not carry the token. */
export const download = /** @type {Download} */ (
  /** @type {(route: string, options: AnyOptions, fileName: string) => Promise<void>} */
  async (route, options, fileName) => {
    saveFile(await (await request("GET", route, options)).blob(), fileName);
  }
);

/**
 * @param {Blob} file
 * @param {string} name
 */
export function saveFile(file, name) {
  const href = URL.createObjectURL(file);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_TIME);
}

/**
 * Sends one request, with no retry. Throws a `Problem` if the server refuses it.
 * @param {string} method
 * @param {string} route
 * @param {AnyOptions} options
 */
export function request(method, route, options) {
  return client().fetch(method, route, options);
}
