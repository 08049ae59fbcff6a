// What the library's tests share: players, a network that breaks, and a server that says anything.

import { once } from "node:events";
import http from "node:http";
import net from "node:net";
import { Client } from "../../../clients/javascript/src/fero.js";

export const SERVER = process.env.FERO_URL;
export const ONE_ROUND = { seats: 3, pause_seconds: 0, rules: { rounds: 1 } };

export const bot = ({ you }) => you.plays[0] && { type: "play", cards: you.plays[0] };

export async function player(url = SERVER, options = {}) {
  const client = new Client(url, options);
  await client.register("Věra");
  return client;
}

/** Seats the clients at one table, and returns each one's game. */
export async function table([host, ...guests], settings = {}) {
  const games = [await host.createGame({ ...ONE_ROUND, ...settings })];
  for (const guest of guests) games.push(await guest.join(games[0].id, games[0].view.invite));
  return games;
}

export async function all(iterable) {
  const items = [];
  for await (const item of iterable) items.push(item);
  return items;
}

/** Stands before the real server. `breaks(bytes)` says whether to hang up in place of a reply. */
export async function network(test, breaks = () => false) {
  const open = new Set();
  const line = { connections: 0, cut: () => [...open].map((each) => each.destroy()) };
  const proxy = net.createServer((near) => {
    const far = net.connect(new URL(SERVER).port, "127.0.0.1");
    line.connections++;
    open.add(near);
    near.pipe(far);
    far.on("data", (bytes) => (breaks(bytes) ? near.destroy() : near.write(bytes)));
    far.on("error", () => {}).on("close", () => near.end());
    near.on("error", () => {}).on("close", () => open.delete(near) && far.destroy());
  });
  line.url = await listening(proxy);
  test.after(() => proxy.close() && line.cut());
  return line;
}

/** Answers each request with the next of `replies`, and notes it in `asked`. */
export async function mock(test, ...replies) {
  const asked = [];
  const server = http.createServer(async (request, response) => {
    const body = Buffer.concat(await all(request)).toString();
    asked.push({ url: request.url, headers: request.headers, body });
    replies.shift()(response, url);
  });
  const url = await listening(server);
  test.after(() => server.close().closeAllConnections());
  return { url, asked, client: new Client(url, { token: "token" }) };
}

export function json(body, status = 200, headers = {}) {
  return (response) => response.writeHead(status, headers).end(JSON.stringify(body));
}

export function stream(...messages) {
  const text = messages.map((message) => `id: 1\nnew: field\ndata: ${JSON.stringify(message)}\n\n`);
  return (response) => response.end(`: keep-alive\n\n${text.join("")}`);
}

export const event = (seq, history = "a", type = "cards_drawn") => ({
  type,
  seq,
  hash: history + seq,
});

export function view(seq, more = {}) {
  const you = { seat: 0, hand: [], plays: [], legal: { draw: true } };
  const round = { turn: 0, phase: "play" };
  const seats = [{ player: { id: "p" } }];
  return { id: "g", seq, status: "playing", settings: {}, seats, round, you, ...more };
}

export const message = (events, more) => ({ events, view: view(events.at(-1).seq, more) });

async function listening(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${server.address().port}`;
}
