// Who is playing in this browser.

/** @typedef {{ id: string, name: string, token: string }} Session */

const KEY = "fero.session";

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
