// The measures of javascript_client.py, which libraries.py describes. Prints one's figures.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { Client, Socket } from "../clients/javascript/src/fero.js";

const [url, overSocket, ...given] = JSON.parse(process.argv[3]);
const shared = new Client(url, { socket: overSocket ? new Socket(url) : undefined });

async function keepPlaying(bot) {
  const [host, ...guests] = Array.from({ length: 4 }, () => shared.withToken(undefined));
  for (const player of [host, ...guests]) await player.register("Bot", { bot: true });
  for (;;) {
    const games = [await host.createGame({ seats: 4, pause_seconds: 0, public: true })];
    for (const guest of guests) games.push(await guest.join(games[0].id));
    await Promise.all(games.map((game) => game.play(bot)));
  }
}

async function moves(tables, seconds) {
  const [begun, turns] = [new Set(), new Set()];
  function bot({ id, seq, round, you }) {
    begun.add(id);
    if (round.turn === you.seat) turns.add(`${id} ${seq}`);
    const [cards] = [...you.plays].sort((a, b) => b.length - a.length);
    return cards && { type: "play", cards };
  }
  for (let table = 0; table < tables; table++) keepPlaying(bot);
  while (begun.size < tables) await sleep(100);
  await sleep(1000); // for the compiler to warm up
  turns.clear();
  const used = process.cpuUsage();
  const took = await milliseconds(() => sleep(1000 * seconds));
  const { user, system } = process.cpuUsage(used);
  return [(1000 * turns.size) / took, (user + system) / turns.size];
}

async function milliseconds(work) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

async function history(token, id) {
  const game = await shared.withToken(token).game(id);
  async function follow() {
    let count = 0;
    for await (const { events } of game.follow({ after: 0 })) count += events.length;
    assert.equal(count, game.view.seq);
  }
  return [await milliseconds(follow), await milliseconds(() => game.verify())];
}

async function feeds(count) {
  const host = shared.withToken(undefined);
  await host.register("Bot", { bot: true });
  const game = await host.createGame({ seats: 3, public: true, practice: { dealer: 2 } });
  await game.addBots();
  const streams = [];
  while (streams.length < count) streams.push((await shared.game(game.id)).follow());
  const nextOfAll = () => Promise.all(streams.map((stream) => stream.next()));
  const move = () => Promise.all([game.send({ type: "draw" }), nextOfAll()]);
  return [await milliseconds(nextOfAll), await milliseconds(move)];
}

console.log(JSON.stringify(await { moves, history, feeds }[process.argv[2]](...given)));
process.exit();
