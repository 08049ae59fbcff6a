// The library is sent only changes and receipts, and its users cannot tell.

import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Client, Game, Socket } from "../../../clients/javascript/src/fero.js";
import { all, event, json, message, mock, player, SERVER, table, view } from "./rigs.js";

const DRAW = { type: "draw" };
const receipt = (seq) => (response) => response.writeHead(204, { "fero-seq": seq }).end();
const preferences = (asked) => asked.slice(1).map(({ headers }) => headers.prefer);

/** Returns a function that gives the same numbers from 0 to 1 for the same seed. */
function seeded(seed) {
  let state = seed * 7919;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

/** Follows a game on a mock, which is at event 1. `say` puts a message in its stream. */
async function followed(t, ...replies) {
  let feed;
  const say = (sent) => feed.write(`data: ${JSON.stringify(sent)}\n\n`);
  const open = (response) => {
    feed = response;
    say({ events: [], view: view(1) });
  };
  const { client, asked } = await mock(t, open, ...replies);
  const game = new Game(client, view(1));
  const messages = game.follow({ plays: true });
  await messages.next();
  t.after(() => messages.return());
  return { game, asked, say, next: async () => (await messages.next()).value };
}

describe("views and outcomes", { concurrency: true }, () => {
  for (const seed of [1, 2]) {
    it(`equal plain ones through match ${seed}, whatever is done to those given`, async () => {
      const first = await player(SERVER, seed === 2 ? { socket: new Socket(SERVER) } : {});
      const others = [await player(), await player()].map(({ token }) => first.withToken(token));
      const [random, pack] = [seeded(seed), (await first.get("/v1/cards")).cards];
      const shuffled = () =>
        pack
          .map(({ card }) => [random(), card])
          .sort(([a], [b]) => a - b)
          .map(([, card]) => card);
      const practice = { dealer: 0, decks: [shuffled(), shuffled()] };
      const clients = [first, ...others];
      const games = await table(clients, { practice, rules: { rounds: 2 } });
      const path = { game: games[0].id };
      let [compared, changes] = [0, 0];

      async function takePart(client, seat) {
        const [game, extras] = [games[seat], { plays: true, text: true }];
        const [follow, send] = [client.follow, game.send.bind(game)];
        const plain = all(follow("/v1/games/{game}/stream", { path, query: extras }));
        client.follow = async function* (...request) {
          for await (const sent of follow(...request)) {
            if (sent.changes) changes++;
            yield sent;
          }
        };
        const views = new Map();
        const vandal = (async () => {
          for await (const { view } of (await client.game(game.id)).follow(extras)) {
            views.set(view.seq, structuredClone(view));
            view.you.hand.length = view.seats[0].player.name = view.settings.seats = 0;
          }
        })();
        game.send = async (move, options) => {
          const outcome = await send(move, options);
          if (!["play", "draw", "stand"].includes(move.type)) return outcome;
          const [body, query] = [
            { ...move, after: options.after },
            { plays: !!outcome.view.you.plays },
          ];
          const again = { path, body, query, key: options.key };
          assert.deepEqual(outcome, await client.post("/v1/games/{game}/commands", again));
          compared++;
          return outcome;
        };
        await game.play(({ seq, you: { plays } }) => {
          const cards = plays[Math.floor(seeded(seed + seq)() * (plays.length + 0.1))];
          return cards && { type: "play", cards };
        });
        await vandal;
        const both = (await plain).filter(({ view }) => views.has(view.seq));
        for (const { view } of both) assert.deepEqual(views.get(view.seq), view);
        assert.ok(both.length > 10 && both.at(-1).view.status === "finished");
      }

      await Promise.all(clients.map(takePart));
      assert.ok(compared > 10 && changes > 3 * compared, `${compared} ${changes}`);
    });
  }
});

describe("a followed move", { concurrency: true }, () => {
  it("has only its own events of a backlog, which may come before its receipt", async (t) => {
    const events = [event(2, "a", "last_card_called"), event(3, "a", "pile_shuffled"), event(4)];
    const { game, asked, say, next } = await followed(t, async (response) => {
      say(message(events));
      await next();
      receipt(4)(response);
    });

    assert.deepEqual(await game.send(DRAW), message(events.slice(1)));
    assert.deepEqual(preferences(asked), ["return=minimal"]);
    assert.equal(asked[1].url, "/v1/games/g/commands");
  });

  it("asks again if its message is late, and changes still go on the stream's view", async (t) => {
    const [second, third] = [message([event(2)], { paused: "only here" }), message([event(3)])];
    const { game, asked, say, next } = await followed(t, receipt(2), json(second), json(third));

    assert.deepEqual([await game.send(DRAW), await game.send(DRAW)], [second, third]);

    assert.deepEqual(preferences(asked), ["return=minimal", undefined, undefined]);
    assert.equal(asked[1].headers["idempotency-key"], asked[2].headers["idempotency-key"]);
    assert.deepEqual([await next(), await next()], [second, third]);
    for (const seq of [2, 3, 4]) {
      const you = seq === 2 ? { seat: 0, hand: ["fero"] } : undefined;
      say({ events: [event(seq)], changes: { seq, round: {}, cards: [seq], called: [true], you } });
    }
    const seats = [{ player: { id: "p" }, cards: 4, called: true }];
    const expected = message([event(4)], { round: {}, seats, you: { seat: 0, hand: ["fero"] } });
    assert.deepEqual(await next(), expected);
  });

  it("asks again if it is a repeat whose events have been delivered", async (t) => {
    const first = message([event(2)]);
    const { game, say, next } = await followed(t, receipt(2), json(first));
    say(first);
    await next();

    assert.deepEqual(await game.send(DRAW, { after: 1, key: "earlier" }), first);
  });

  it("has its outcome when that ends the game, and so the stream", async (t) => {
    const last = message([event(2), event(3, "a", "game_finished")], { status: "finished" });
    const { game, say, next } = await followed(t, async (response) => {
      say(last);
      assert.deepEqual([await next(), await next()], [last, undefined]);
      receipt(3)(response);
    });

    assert.deepEqual(await game.send(DRAW), last);
  });

  it("takes nothing from a restart", async (t) => {
    const answer = message([event(2)]);
    const restarting = (response) => {
      say({ ...message([event(1, "b"), event(2, "b")]), restart: true });
      receipt(2)(response);
    };
    const { game, say } = await followed(t, restarting, json(answer));

    assert.deepEqual(await game.send(DRAW), answer);
  });

  it("takes a whole answer for a receipt, and asks for one if it is no move", async (t) => {
    const [drawn, idle] = [message([event(2)]), { events: [], view: view(1) }];
    const { game, asked, say } = await followed(t, json(idle), (response) => {
      say(drawn);
      json(message([event(2)], { you: "with no plays" }))(response);
    });

    assert.deepEqual([await game.send({ type: "ready" }), await game.send(DRAW)], [idle, drawn]);
    assert.deepEqual(preferences(asked), [undefined, "return=minimal"]);
  });
});

it("puts many requests in frames that stay within the limit", async () => {
  const sizes = [];
  class Noting extends WebSocket {
    send(frame) {
      sizes.push(Buffer.byteLength(frame));
      super.send(frame);
    }
  }
  const socket = new Socket(SERVER, { WebSocket: Noting });
  const client = new Client(SERVER, { socket });
  const post = () => client.post("/v1/players", { body: { name: "€".repeat(2000) } });

  await Promise.all(Array.from({ length: 40 }, () => assert.rejects(post(), { status: 400 })));

  assert.equal(sizes.length, 5);
  assert.ok(Math.max(...sizes) < 64_000);
});

it("fetches over HTTP what the socket will not carry, as a record of megabytes", async () => {
  const client = await player(SERVER, { socket: new Socket(SERVER) });
  const [game] = await table([client, await player(), await player()]);
  for await (const { view } of game.follow()) if (view.round) break;
  await game.send({ type: "resign" });

  const query = { player: game.view.seats[0].player.id };
  assert.equal((await client.get("/v1/records", { query })).game, game.id);
});
