// Carries all of a tab's streams on one WebSocket, since a browser's tabs share six connections to
// a server, and a socket is not one of them. Where no socket gets through, they go over HTTP.

import { Refused } from "../../client/errors.js";
import { Http } from "../../client/http.js";
import { Socket } from "../../client/socket.js";
import { linked, sleep } from "../../client/waiting.js";
import { site } from "./site.js";
import { storage } from "./storage.js";

/** @import { Transport } from "../../client/types.js" */

/** Written to ask the hidden tabs to close their streams until they are looked at again. */
const MAKE_ROOM = "fero.make-room";
const SOCKET_RETRY_DELAY = 300_000;
/** A phone may change network without a word, and its player is on a clock. */
const SILENCE = 14_000;

const http = new Http(site);
const socket = new Socket(site, { silence: SILENCE });
let socketBlockedAt = 0;
/** Aborts when this tab makes room for another. */
let room = linked();

addEventListener("storage", ({ key }) => key === MAKE_ROOM && document.hidden && room.abort());
addEventListener("online", () => (socketBlockedAt = 0));
document.addEventListener("visibilitychange", () => {
  if (room.signal.aborted) room = linked();
});

/** @type {Pick<Transport, "stream">} */
export const streams = {
  async *stream(request) {
    // The library aborts and opens every stream again when the tab comes back into view.
    while (room.signal.aborted && !request.signal.aborted)
      await sleep(SOCKET_RETRY_DELAY, request.signal);
    const { signal, abort } = linked(room.signal);
    request.signal.addEventListener("abort", abort);
    try {
      return !request.signal.aborted && (yield* open({ ...request, signal }));
    } catch (error) {
      if (error instanceof Refused && error.code === "too_many_streams") askForRoom();
      throw error;
    } finally {
      abort();
    }
  },
};

/** @type {Transport["stream"]} */
async function* open(request) {
  const trySocket = navigator.onLine && Date.now() - socketBlockedAt > SOCKET_RETRY_DELAY;
  if (trySocket) {
    try {
      return yield* socket.stream(request);
    } catch (error) {
      if (error instanceof Refused || socket.opened) throw error;
    }
  }
  askForRoom();
  const messages = http.stream(request);
  const first = await messages.next();
  if (trySocket) socketBlockedAt = Date.now(); // the server is there, so something is in the way
  if (first.done) return first.value;
  yield first.value;
  return yield* messages;
}

function askForRoom() {
  storage.set(MAKE_ROOM, String(Math.random()));
}
