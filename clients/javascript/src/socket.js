// One WebSocket that carries the requests and streams of many clients.

import { Refused, Unreachable } from "./errors.js";
import { Http, SILENCE } from "./http.js";
import { linked, Queue, sleep } from "./waiting.js";

/** @import { Request, Transport } from "./types.js" */
/** @typedef {{ id?: number, status?: number, answer?: unknown, feed?: number, message?: unknown, end?: string }} Frame */
/** @typedef {new (url: string) => any} WebSocketClass */

const COMMANDS = /^\/v1\/games\/([\w-]+)\/commands$/;
/** A message over 64 KB would close the socket for everyone. A character may take three bytes. */
const LONGEST_BODY = 20_000;
/** A feed whose reader is this far behind is dropped, and resumes once the reader has caught up. */
const MOST_UNREAD = 500;
const CONNECT_GAP = 250;
const UNUSED_FOR = 1000;

/**
 * It connects when it is needed, and closes when it is not. A break fails what it was carrying, and
 * each client then retries and resumes as it would over HTTP.
 * @implements {Transport}
 */
export class Socket {
  #http;
  #WebSocket;
  /** @type {Connection | undefined} */
  #connection;

  /**
   * @param {string} url The server's address, as for a `Client`.
   * @param {{ WebSocket?: WebSocketClass }} [options] Node.js 20 needs that of the package `ws`.
   */
  constructor(url, { WebSocket = globalThis.WebSocket } = {}) {
    if (!WebSocket)
      throw new TypeError(
        "There is no WebSocket here. Pass { WebSocket } from the package ws, " +
          "or run node with --experimental-websocket.",
      );
    this.#http = new Http(url);
    this.#WebSocket = WebSocket;
  }

  get url() {
    return this.#http.url;
  }

  /**
   * @param {Request} request
   * @returns {Promise<unknown>}
   */
  async send(request) {
    const { method, path, body, key } = request;
    if (body instanceof Blob || JSON.stringify(body ?? null).length > LONGEST_BODY)
      return this.#http.send(request);
    const game = COMMANDS.exec(path)?.[1];
    const message = game
      ? { type: "command", game, command: body, key }
      : { type: "request", method, path, body, key };
    for await (const frame of this.#exchange(message, request))
      if (frame.status) return answerOf(frame);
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
      this.#connection = new Connection(this.url, this.#WebSocket, notBefore);
    }
    return this.#connection.exchange({ ...message, token, language }, signal);
  }
}

/** @param {Frame} frame */
function answerOf({ status = 200, answer }) {
  if (status >= 400) throw new Refused(status, answer);
  return answer;
}

class Connection {
  closed = false;
  failedAt = 0;
  #url;
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {Map<number, Queue<Frame>>} */
  #inboxes = new Map();
  /** @type {string[] | undefined} What waits for the socket to open. */
  #unsent = [];
  #lastId = 0;
  #heardAt = Date.now();
  #usedAt = Date.now();
  #probing = false;
  #watchdog;

  /**
   * @param {string} url
   * @param {WebSocketClass} WebSocket
   * @param {number} notBefore
   */
  constructor(url, WebSocket, notBefore) {
    this.#url = url;
    this.#watchdog = setInterval(() => this.#check(), UNUSED_FOR / 2);
    sleep(Math.max(0, notBefore - Date.now()))
      .then(() => this.closed || this.#open(new WebSocket(`ws${url.slice(4)}/v1/socket`)))
      .catch((error) => this.#fail(error));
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
      for (const text of this.#unsent ?? []) socket.send(text);
      this.#unsent = undefined;
    };
    socket.onmessage = ({ data }) => {
      this.#heardAt = Date.now();
      this.#probing = false;
      /** @type {Frame} */
      const frame = JSON.parse(data);
      const inbox = this.#inboxes.get(frame.feed ?? frame.id ?? 0);
      if (inbox && inbox.length >= MOST_UNREAD) inbox.end();
      inbox?.push(frame);
    };
  }

  /**
   * @param {object} message
   * @param {number} [id]
   */
  #send(message, id = ++this.#lastId) {
    const text = JSON.stringify({ ...message, id });
    if (this.#unsent) this.#unsent.push(text);
    else if (!this.closed) this.#socket?.send(text);
  }

  /** Closes a socket that is unused or dead. A page cannot see pings, so it asks for the time. */
  #check() {
    const now = Date.now();
    if (!this.#inboxes.size && now - this.#usedAt > UNUSED_FOR) this.#close();
    else if (this.#probing && now - this.#heardAt > SILENCE) this.#fail();
    else if (!this.#probing && now - this.#heardAt > SILENCE / 2) {
      [this.#probing, this.#heardAt] = [true, now - SILENCE / 2];
      this.#send({ type: "request", method: "GET", path: "/v1/time" });
    }
  }

  /** @param {unknown} [cause] */
  #fail(cause) {
    if (this.closed) return;
    this.failedAt = Date.now();
    const error = new Unreachable(this.#url, cause);
    for (const inbox of this.#inboxes.values()) inbox.end(error);
    this.#close();
  }

  #close() {
    this.closed = true;
    clearInterval(this.#watchdog);
    this.#socket?.close();
  }
}
