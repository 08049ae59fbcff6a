// Sees that each game played on this device is checked once it is over, on whatever screen.

import { client, connection, linked } from "../core/api.js";
import { oneAtATime } from "../core/one-at-a-time.js";
import { followOwnFeed } from "../core/own-feed.js";
import { session, sessions } from "../core/session.js";

/** Watches the games of whoever is signed in, for as long as the page is open. */
export function watchOwnGames() {
  let signedIn = linked();
  function start() {
    signedIn.abort();
    signedIn = linked();
    const player = session()?.id;
    if (player) watch(player, signedIn.signal).catch(console.warn);
  }
  start();
  sessions.addEventListener("change", start);
}

/**
 * What cannot be checked now is tried when the line is back, a game ends, or the page is next opened.
 * @param {string} player
 * @param {AbortSignal} signal
 */
function watch(player, signal) {
  /** @type {string[] | undefined} */
  let open;
  const catchUp = oneAtATime(async () => {
    const fero = client();
    if (open?.length && !Object.keys(fero.evidence.hostKeys(fero.http.url)).length)
      await (await import("../../client/verifying.js")).noteHostKeys(fero, signal);
    for (const game of fero.evidence.unchecked(player)) {
      if (open?.includes(game) || signal.aborted) continue;
      await (await import("./unasked.js")).checkUnasked(game, signal).catch(console.warn);
    }
  });
  const look = () => open && catchUp().catch(console.warn);
  connection.addEventListener("restored", look, { signal });
  return followOwnFeed(signal, ({ situation, notices }) => {
    const before = open?.join();
    open = situation.games.map(({ id }) => id).sort();
    if (open.join() !== before || notices.some(({ type }) => type === "game_ended")) look();
  });
}
