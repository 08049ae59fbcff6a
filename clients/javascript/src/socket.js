// One WebSocket that carries the requests and streams of many clients.

import { Refused, Unreachable } from "./errors.js";
import { Http, SILENCE } from "./http.js";
import { abortOnWaking } from "./retries.js";
import { linked, Queue, sleep } from "./waiting.js";

/** @import { Request, Transport } from "./types.js" */
/** @typedef {{ id?: number, status?: number, answer?: unknown, seq?: number, feed?: number, message?: unknown, end?: string }} Frame */
/** @typedef {new (url: string) => any} WebSocketClass */

const COMMANDS = /^\/v1\/games\/([\w-]+)\/commands$/;
/** A frame over 64 KB would close the socket for everyone. A character may take three bytes. */
const LONGEST_FRAME = 21_000;
/** A feed whose reader is this far behind is dropped, and resumes once the reader has caught up. */
const MOST_UNREAD = 500;
const CONNECT_GAP = 250;
const LONGEST_HANDSHAKE = 5000;
const UNUSED_FOR = 1000;

/**
 * It connects when it is needed, and closes when it is not. A break fails what it was carrying, and
 * each client then retries and resumes as it would over HTTP.
 * @implements {Transport}
 */
export class Socket {
  #http;
  #options;
  /** @type {Connection | undefined} */
  #connection;

  /**
   * @param {string} url The server's address, as for a `Client`.
   * @param {object} [options]
   * @param {WebSocketClass} [options.WebSocket] Node.js 20 needs that of the package `ws`.
   * @param {number} [options.silence] The milliseconds in which a dead connection is noticed.
   */
  constructor(url, { WebSocket = globalThis.WebSocket, silence = SILENCE } = {}) {
    if (!WebSocket)
      throw new TypeError(
        "There is no WebSocket here. Pass { WebSocket } from the package ws, " +
          "or run node with --experimental-websocket.",
      );
    this.#http = new Http(url);
    this.#options = { WebSocket, silence };
  }

  get url() {
    return this.#http.url;
  }

  /** Whether the latest connection got through. Behind some proxies, none does. */
  get opened() {
    return Boolean(this.#connection?.opened);
  }

  /**
   * @param {Request} request
   * @returns {Promise<unknown>}
   */
  async send(request) {
    const { method, path, body, key, token, language, minimal } = request;
    const size = JSON.stringify([path, body, key, token, language]).length;
    if (body instanceof Blob || size > LONGEST_FRAME - 1000) return this.#http.send(request);
    const game = COMMANDS.exec(path)?.[1];
    const message = game
      ? { type: "command", game, command: body, key, minimal: minimal || undefined }
      : { type: "request", method, path, body, key };
    for await (const frame of this.#exchange(message, request))
      if (frame.status) return needsHttp(frame) ? this.#http.send(request) : answerOf(frame);
    throw new Unreachable(this.url);
  }

  /**
   * @param {Request} request
   * @returns {AsyncGenerator<unknown, boolean>}
   */
  async *stream(request) {
    for await (const frame of this.#exchange({ type: "follow", path: request.path }, request)) {
      if (frame.end) return frame.end === "finished";
      if (frame.message) yield frame.message;
      else answerOf(frame);
    }
    return false;
  }

  /**
   * @param {{ type: string } & Record<string, unknown>} message
   * @param {Request} request
   */
  #exchange(message, { token, language, signal }) {
    if (!this.#connection || this.#connection.closed) {
      const notBefore = (this.#connection?.failedAt ?? 0) + CONNECT_GAP;
      this.#connection = new Connection(this.url, this.#options, notBefore);
    }
    return this.#connection.exchange({ ...message, token, language }, signal);
  }
}

/**
 * Whether the answer is a file, or too large for the socket, as a long game's record is.
 * @param {Frame} frame
 */
function needsHttp({ status, answer }) {
  return status === 400 && /** @type {any} */ (answer).params?.reason === "not_json_route";
}

/** @param {Frame} frame */
function answerOf({ status = 200, answer, seq }) {
  if (status >= 400) throw new Refused(status, answer);
  return seq === undefined ? answer : { seq };
}

class Connection {
  failedAt = 0;
  opened = false;
  #url;
  #silence;
  #life = linked();
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {Map<number, Queue<Frame>>} */
  #inboxes = new Map();
  /** @type {string[]} Frames that wait for the socket to open, or for more messages. */
  #unsent = [];
  #lastId = 0;
  #heardAt = Date.now();
  #usedAt = Date.now();
  #probing = false;
  #watchdog;

  /**
   * @param {string} url
   * @param {{ WebSocket: WebSocketClass, silence: number }} options
   * @param {number} notBefore
   */
  constructor(url, { WebSocket, silence }, notBefore) {
    this.#url = url;
    this.#silence = silence;
    abortOnWaking({ signal: this.#life.signal, abort: () => this.#close() });
    this.#watchdog = setInterval(() => this.#check(), UNUSED_FOR / 2);
    sleep(Math.max(0, notBefore - Date.now()))
      .then(
        () => this.closed || this.#open(new WebSocket(`ws${url.slice(4)}/v1/socket?batch=true`)),
      )
      .catch((error) => this.#fail(error));
  }

  get closed() {
    return this.#life.signal.aborted;
  }

  /**
   * Sends a message, and yields its answer and whatever else comes under its id.
   * @param {{ type: string } & Record<string, unknown>} message
   * @param {AbortSignal} [signal]
   */
  async *exchange(message, signal) {
    const id = ++this.#lastId;
    /** @type {Queue<Frame>} */
    const inbox = new Queue();
    const wanted = linked(signal);
    let following = message.type === "follow";
    if (wanted.signal.aborted || this.closed) return wanted.abort();
    wanted.signal.addEventListener("abort", () => {
      inbox.end();
      this.#inboxes.delete(id);
      this.#usedAt = Date.now();
      if (following) this.#send({ type: "unfollow", feed: id, token: message.token });
    });
    this.#inboxes.set(id, inbox);
    try {
      this.#send(message, id);
      for await (const frame of inbox) {
        if (frame.end || (frame.status ?? 200) >= 400) following = false;
        yield frame;
      }
    } finally {
      wanted.abort();
    }
  }

  /** @param {WebSocket} socket */
  #open(socket) {
    this.#socket = socket;
    socket.onerror = (event) => this.#fail(event);
    socket.onclose = (event) => this.#fail(event);
    socket.onopen = () => {
      this.opened = true;
      this.#flush();
    };
    socket.onmessage = ({ data }) => {
      this.#heardAt = Date.now();
      this.#probing = false;
      for (const line of data.split("\n")) if (line) this.#deliver(JSON.parse(line));
    };
  }

  /** @param {Frame} frame */
  #deliver(frame) {
    const inbox = this.#inboxes.get(frame.feed ?? frame.id ?? 0);
    if (inbox && inbox.length >= MOST_UNREAD) inbox.end();
    inbox?.push(frame);
  }

  /**
   * @param {object} message
   * @param {number} [id]
   */
  #send(message, id = ++this.#lastId) {
    const text = JSON.stringify({ ...message, id });
    const last = this.#unsent.length - 1;
    if (last < 0) queueMicrotask(() => this.#flush());
    if (this.#unsent[last]?.length + text.length < LONGEST_FRAME) this.#unsent[last] += `\n${text}`;
    else this.#unsent.push(text);
  }

  #flush() {
    if (this.opened && !this.closed)
      for (const text of this.#unsent.splice(0)) this.#socket?.send(text);
  }

  /** Closes a socket that is unused or dead. A page cannot see pings, so it asks for the time. */
  #check() {
    const now = Date.now();
    const patience = this.opened ? this.#silence / 2 : LONGEST_HANDSHAKE;
    if (!this.#inboxes.size && now - this.#usedAt > UNUSED_FOR) this.#close();
    else if (now - this.#heardAt <= patience) return;
    else if (this.#probing || !this.opened) this.#fail();
    else {
      [this.#probing, this.#heardAt] = [true, now];
      this.#send({ type: "request", method: "GET", path: "/v1/time" });
    }
  }

  /** @param {unknown} [cause] */
  #fail(cause) {
    if (this.closed) return;
    this.failedAt = Date.now();
    this.#close(new Unreachable(this.#url, cause));
  }

  /** @param {Unreachable} [error] */
  #close(error) {
    this.#life.abort();
    for (const inbox of this.#inboxes.values()) inbox.end(error);
    clearInterval(this.#watchdog);
    this.#socket?.close();
  }
}
