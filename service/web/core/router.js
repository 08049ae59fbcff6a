// Picks the screen by the URL's hash, which keeps invite and share codes out of a server's log.

import { styled } from "./dom.js";
import { reloadIfSuperseded, sessions } from "./session.js";
import { site } from "./site.js";

/** @import { Page, Screen } from "./types.js" */

/**
 * @param {{ show(page: Page): void, fail(error: unknown): void }} frame
 * @param {Record<string, () => Promise<{ default: Screen }>>} routes
 */
export function startRouter(frame, routes) {
  let visit = new AbortController();

  async function open() {
    visit.abort();
    if (reloadIfSuperseded()) return;
    visit = new AbortController();
    const { signal } = visit;
    const [path, search] = [currentPath(), location.hash.split("?")[1]];

    /** @param {unknown} error */
    function fail(error) {
      if (signal.aborted) return;
      visit.abort();
      frame.fail(error);
    }

    try {
      for (const [pattern, load] of Object.entries(routes)) {
        const match = new RegExp(`^${pattern.replace(/:(\w+)/g, "(?<$1>[\\w.-]+)")}$`).exec(path);
        if (!match) continue;
        const screen = (await load()).default;
        await styled();
        const page = await screen({
          params: { ...match.groups },
          query: new URLSearchParams(search),
          signal,
          fail,
        });
        if (!signal.aborted) frame.show(page);
        return;
      }
      go("/", { replace: true });
    } catch (error) {
      fail(error);
    }
  }

  addEventListener("hashchange", open);
  sessions.addEventListener("revoked", reopen);
  // A hidden tab waits until it is looked at, since opening some screens takes a seat.
  for (const change of ["storage", "pageshow", "visibilitychange"])
    addEventListener(change, () => document.hidden || reloadIfSuperseded(), true);
  open();
}

/**
 * @param {string} path
 * @param {{ replace?: boolean }} [options]
 */
export function go(path, { replace = false } = {}) {
  if (location.hash === `#${path}`) reopen();
  else if (replace) location.replace(`#${path}`);
  else location.hash = path;
}

/** Returns the address of the present screen, without its query. */
export function currentPath() {
  return location.hash.slice(1).split("?")[0] || "/";
}

/** Builds the present screen afresh. */
export function reopen() {
  dispatchEvent(new HashChangeEvent("hashchange"));
}

/**
 * Changes the address without leaving the screen.
 * @param {string} path
 */
export function remember(path) {
  history.replaceState(null, "", `#${path}`);
}

/** @param {string} path */
export function linkTo(path) {
  return `${site}/#${path}`;
}
