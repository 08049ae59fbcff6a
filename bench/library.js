// The load of javascript_client.py. Prints moves a second, and microseconds of processor for each.

import { setTimeout as sleep } from "node:timers/promises";
import { Client, Socket } from "../clients/javascript/src/fero.js";

const [url, over, tables, seconds] = process.argv.slice(2);
const shared = new Client(url, { socket: over === "socket" ? new Socket(url) : undefined });
const [begun, turns] = [new Set(), new Set()];

function bot({ id, seq, round, you }) {
  begun.add(id);
  if (round.turn === you.seat) turns.add(`${id} ${seq}`);
  const [cards] = [...you.plays].sort((a, b) => b.length - a.length);
  return cards && { type: "play", cards };
}

async function keepPlaying() {
  const [host, ...guests] = Array.from({ length: 4 }, () => shared.withToken(undefined));
  for (const player of [host, ...guests]) await player.register("Bot", { bot: true });
  for (;;) {
    const games = [await host.createGame({ seats: 4, pause_seconds: 0, public: true })];
    for (const guest of guests) games.push(await guest.join(games[0].id));
    await Promise.all(games.map((game) => game.play(bot)));
  }
}

for (let table = 0; table < tables; table++) keepPlaying();
while (begun.size < tables) await sleep(100);
await sleep(1000); // for the compiler to warm up
turns.clear();
const [began, used] = [performance.now(), process.cpuUsage()];
await sleep(1000 * seconds);
const { user, system } = process.cpuUsage(used);
console.log(`${(1000 * turns.size) / (performance.now() - began)} ${(user + system) / turns.size}`);
process.exit();
