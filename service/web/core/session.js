// The player whom this page shows and acts as. Another tab cannot change that under it: a page that
// finds someone else signed in loads afresh, and until then its requests carry its own token.

import { storage, storedJson } from "./storage.js";

/** @typedef {{ id: string, name: string, token: string }} Session */

const KEY = "fero.session";
const DEVICE = "fero.device";

/**
 * Fires "change" on signing in or out, and then "revoked" if the server ended the session, or
 * "unsaved" if the browser will not keep it.
 */
export const sessions = new EventTarget();

let shown = stored();

export function session() {
  return shown;
}

/** @param {Session | null} next */
export function setSession(next) {
  const superseded = isSuperseded() && (!next || next.token === shown?.token);
  shown = next && { id: next.id, name: next.name, token: next.token };
  const saved = superseded || storage.set(KEY, JSON.stringify(shown));
  sessions.dispatchEvent(new Event("change"));
  if (next && !saved) sessions.dispatchEvent(new Event("unsaved"));
}

/** Loads the page afresh if another tab has signed in or out. Returns whether it does. */
export function reloadIfSuperseded() {
  if (!isSuperseded()) return false;
  history.replaceState({ superseded: true }, "");
  location.reload();
  return true;
}

/** Says, once, whether the page was loaded for that reason. */
export function wasSuperseded() {
  const superseded = Boolean(history.state?.superseded);
  if (superseded) history.replaceState(null, "");
  return superseded;
}

/** The secret by which the server knows that this browser has signed in. It outlasts sessions. */
export function device() {
  return storage.get(DEVICE);
}

/** @param {string} secret */
export function setDevice(secret) {
  storage.set(DEVICE, secret);
}

/**
 * Signs out, unless someone has signed in with another token meanwhile.
 * @param {string | undefined} token
 */
export function endSession(token) {
  if (shown && token === shown.token) setSession(null);
}

/**
 * Signs out, if that token is the page's. A browser that signed in before the server gave out device
 * secrets is known by its token, so that is kept in place of one, now that it opens nothing.
 * @param {string} token
 */
export function endRevokedSession(token) {
  if (token !== shown?.token) return;
  if (!device()) setDevice(token);
  setSession(null);
  sessions.dispatchEvent(new Event("revoked"));
}

/** @returns {Session | null} */
function stored() {
  const found = storedJson(KEY);
  return found?.token ? found : null;
}

function isSuperseded() {
  return stored()?.token !== shown?.token;
}
