// The library against servers that are newer, busy, forgetful or dishonest.

import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Evidence } from "../../../clients/javascript/src/evidence.js";
import { Client, Game, Socket } from "../../../clients/javascript/src/fero.js";
import { all, event, json, message, mock, stream, view } from "./rigs.js";

const ending = (...events) => message(events, { status: "finished" });

describe("with a mock", { concurrency: true }, () => {
  it("plays on through unknown events, fields, statuses and codes", async (t) => {
    const novel = { ...event(2, "a", "beer_spilt"), litres: 0.5 };
    const first = { ...message([novel], { status: "mopping", weather: "wet" }), mood: "fine" };
    const replies = [stream(first, ending(event(3)))];
    const { client } = await mock(t, ...replies, ...replies, json({ code: "too_wet" }, 418));

    const [seen] = await all(new Game(client, view(1)).follow());
    assert.deepEqual(seen, first);
    assert.equal((await new Game(client, view(1)).play(() => null)).status, "finished");
    await assert.rejects(client.get("/v1/time"), { name: "Refused", code: "too_wet", status: 418 });
  });

  it("skips a socket's unknown messages, and follows again after an unknown end", async () => {
    const ends = ["flooded", "finished"];
    class WebSocket {
      constructor() {
        queueMicrotask(() => this.onopen());
      }
      close() {}
      send(text) {
        const { id, type } = JSON.parse(text);
        const frames = [{ motd: "hello" }, { id, progress: 1 }, { id, status: 200, answer: type }];
        if (type === "follow")
          frames.push(
            { feed: id, message: { left: ends.length } },
            { feed: id, end: ends.shift() },
          );
        this.onmessage({ data: frames.map((frame) => JSON.stringify(frame)).join("\n") });
      }
    }
    const url = "http://127.0.0.1";
    const client = new Client(url, { socket: new Socket(url, { WebSocket }) });

    assert.equal(await client.get("/v1/time"), "request");
    assert.deepEqual(await all(client.seating("t")), [{ left: 2 }, { left: 1 }]);
  });

  it("passes a query on to a tournament's stream", async (t) => {
    const { client, asked } = await mock(t, stream({}));
    for await (const _ of client.seating("t", { after: 5 })) break;

    assert.equal(asked[0].url, "/v1/tournaments/t/seating/stream?after=5");
  });

  it("has a bot shrug off any refusal of a move that play has overtaken", async (t) => {
    let feed;
    const { client, asked } = await mock(
      t,
      (response) => {
        feed = response;
        feed.write(`data: ${JSON.stringify(message([event(2)]))}\n\n`);
      },
      json({ code: "too_wet" }, 422),
      (response) => {
        json(view(3))(response);
        stream(ending(event(3)))(feed);
      },
    );
    assert.equal((await new Game(client, view(1)).play(() => null)).status, "finished");
    assert.deepEqual(JSON.parse(asked[1].body), { type: "draw", after: 2 });
  });

  it("resumes with the hash, and starts again if the log has lost that place", async (t) => {
    const { client, asked } = await mock(
      t,
      stream(message([event(2), event(3)])),
      json({ code: "stale" }, 409),
      stream(ending(event(1), event(2, "b"))),
    );
    const game = new Game(client, view(1));

    const [before, after] = await all(game.follow());

    const queries = asked.map(({ url }) => url.split("?changes=true&")[1]);
    assert.deepEqual(queries, ["after=1", "after=3&hash=a3", "after=0"]);
    assert.deepEqual([before.restart, after.restart, after.events.length], [undefined, true, 2]);
    assert.deepEqual(game.evidence.hashes, ["3:a3", "2:b2"]);
  });

  it("reveals a secret to one event only, whatever the host says later", async () => {
    const [evidence, sent] = [new Evidence(new Map()), []];
    const joined = { player: "p", ...(await evidence.commit()) };
    const unanswered = async (secret) => {
      sent.push(secret);
      throw new Error("no reply");
    };
    for (const _ of [1, 2])
      await assert.rejects(evidence.reveal("g", joined, event(5), unanswered));

    await evidence.reveal("g", joined, event(5, "b"), unanswered);

    assert.deepEqual(sent, Array(2).fill(evidence.of("g", "p").secret));
  });

  it("keeps a newer view when the reply to a reveal comes late", async (t) => {
    const items = [{ type: "player_joined", player: "p" }, event(5, "a", "entropy_awaited")];
    const { client, asked } = await mock(t, json({ items }), (response) => {
      game.view = view(8);
      json(view(6))(response);
    });
    Object.assign(items[0], await client.evidence.commit());
    const game = new Game(client, view(5, { reveal: { seats: [0] } }));

    await game.reveal();

    assert.deepEqual([asked[1].url, game.view.seq], ["/v1/games/g/reveal", 8]);
  });

  it("reveals once when two views of a game are asked together", async (t) => {
    const items = [{ type: "player_joined", player: "p" }, event(5, "a", "entropy_awaited")];
    const { client, asked } = await mock(t, json({ items }), json(view(6)));
    Object.assign(items[0], await client.evidence.commit());
    const games = [1, 2].map(() => new Game(client, view(5, { reveal: { seats: [0] } })));

    await Promise.all(games.map((game) => game.reveal()));

    assert.deepEqual([asked.length, ...games.map(({ view }) => view.seq)], [2, 6, 6]);
  });

  it("forgets only its own things after 30 days", async () => {
    const old = JSON.stringify({ madeAt: Date.now() - 31 * 86_400_000 });
    const storage = new Map(["fero.game.g", "fero.entropy.h", "yours"].map((key) => [key, old]));
    new Evidence(storage).keep("new", { events: [event(1)] });
    assert.deepEqual([...storage.keys()], ["yours", "fero.game.new"]);
  });

  it("retries with one key, but not past its longest wait or a refusal", async (t) => {
    const busy = (code, seconds) => json({ code }, 429, { "retry-after": seconds });
    const proxy = (response) => response.writeHead(502).end("<h1>Bad Gateway</h1>");
    const replies = [proxy, busy("rate_limited", 1), json({ id: "g" }, 201)];
    const { client, asked } = await mock(
      t,
      ...replies,
      busy("rate_limited", 600),
      busy("too_many_games", 1),
    );

    assert.deepEqual(await client.post("/v1/games"), { id: "g" });
    await assert.rejects(client.post("/v1/games"), { retryAfter: 600 });
    await assert.rejects(client.post("/v1/games"), { code: "too_many_games" });

    const keys = asked.map(({ headers }) => headers["idempotency-key"]);
    assert.deepEqual(
      keys.map((key) => keys.indexOf(key)),
      [0, 0, 0, 3, 4],
    );
  });

  it("resumes records after the last whole line, however the bytes are cut", async (t) => {
    const lines = ["g1", "g2", "g3"].map((game) => `${JSON.stringify({ game, name: "Čeněk" })}\n`);
    let cut;
    const { client, asked } = await mock(
      t,
      (response) => {
        cut = () => response.destroy();
        for (const byte of Buffer.from(lines[0] + lines[1].slice(0, 9)))
          response.write(Buffer.of(byte));
      },
      (response) => response.end(lines[1] + lines[2]),
    );
    const got = [];
    for await (const { game, name } of client.records({ league: "l" })) {
      got.push(`${game} ${name}`);
      cut();
    }
    assert.deepEqual(got, ["g1 Čeněk", "g2 Čeněk", "g3 Čeněk"]);
    assert.equal(asked[1].url, "/v1/records?league=l&after=g1");
  });

  it("stops a request when told to, and refuses mistakes before sending", async (t) => {
    const stop = new AbortController();
    const { client, url, asked } = await mock(t, () => stop.abort());

    await assert.rejects(client.get("/v1/time", { signal: stop.signal }), { name: "AbortError" });
    for (const id of [undefined, "", ".."]) await assert.rejects(client.game(id), /needs an id/);
    assert.throws(() => new Client("fero.example"), /starts with http/);
    assert.throws(() => new Client(`${url}/other`, { socket: new Socket(url) }), /as its socket/);
    assert.throws(() => new Client(`${url}/v1/`), /without \/v1/);
    assert.throws(() => new Client(url, "token"), /as { token }/);
    await assert.rejects(client.get("v1/time"), /starts with a slash/);
    await assert.rejects(client.get("/v1/games", { league: "l" }), /league is no option/);
    assert.equal(asked.length, 1);
  });

  it("takes an address from a browser's bar, and says when it is not Fero's", async (t) => {
    const { url, asked } = await mock(t, (response) => response.writeHead(404).end("<h1>No</h1>"));

    const message = `${url} does not answer as Fero does (HTTP 404).`;
    await assert.rejects(new Client(`${url}/#/lobby`).get("/v1/time"), { message });
    assert.equal(asked[0].url, "/v1/time");
  });
});
