// The signed-in player, kept in localStorage.

/** @typedef {{ id: string, name: string, token: string }} Session */

const KEY = "fero.session";
const DEVICE = "fero.device";

/** Fires "change" on signing in or out. */
export const sessions = new EventTarget();

/** @returns {Session | null} */
export function session() {
  return JSON.parse(localStorage.getItem(KEY) ?? "null");
}

/** @param {Session | null} next */
export function setSession(next) {
  localStorage.setItem(
    KEY,
    JSON.stringify(next && { id: next.id, name: next.name, token: next.token }),
  );
  sessions.dispatchEvent(new Event("change"));
}

/** The secret by which the server knows that this browser has signed in. It outlasts sessions. */
export function device() {
  return localStorage.getItem(DEVICE);
}

/** @param {string} secret */
export function setDevice(secret) {
  localStorage.setItem(DEVICE, secret);
}

/**
 * Signs out. A browser that signed in before the server gave out device secrets is known by its
 * token, so that is kept in place of one, now that it opens nothing.
 * @param {string} token
 */
export function endRevokedSession(token) {
  if (!device()) setDevice(token);
  setSession(null);
}
