// The library against a real server, which FERO_URL names.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { describe, it } from "node:test";
import {
  Client,
  playTournament,
  SignIn,
  Socket,
  serve,
} from "../../../clients/javascript/src/fero.js";
import { all, bot, network, ONE_ROUND, player, SERVER, table } from "./rigs.js";

const eventsOf = (client, { id }) =>
  all(client.items("/v1/games/{game}/events", { path: { game: id } }));

async function resigned(client) {
  const game = await client.createGame(ONE_ROUND);
  await game.addBots();
  await game.send({ type: "resign" });
  return game;
}

describe("with a real server", { concurrency: true }, () => {
  for (const over of ["HTTP", "a socket"]) {
    const optionsFor = (url) => (over === "HTTP" ? {} : { socket: new Socket(url) });

    it(`plays through breaks over ${over}, with each event once and each deal fair`, async (t) => {
      const line = await network(t);
      const first = await player(line.url, optionsFor(line.url));
      const others = [await player(), await player()].map(({ token }) => first.withToken(token));
      const games = await table([first, ...others]);
      const watching = all((await first.game(games[0].id)).follow({ after: 0 }));
      const before = line.connections;
      let views = 0;
      const clumsy = (view) => {
        if ([3, 8].includes(++views)) line.cut();
        return bot(view);
      };

      await Promise.all(games.map((game, seat) => game.play(seat ? bot : clumsy)));

      const events = await eventsOf(first, games[0]);
      const followed = (await watching).flatMap((message) => message.events);
      assert.deepEqual(followed, events);
      assert.equal(events.at(-1).type, "game_finished");
      assert.deepEqual(
        games.map((game) => game.place),
        games[0].view.result.places,
      );
      const revealed = events.filter(({ type }) => type === "entropy_revealed");
      assert.deepEqual(
        revealed.sort((a, b) => a.seat - b.seat).map(({ entropy }) => entropy),
        games.map((game) => game.evidence.secret),
      );
      const kept = events.filter(({ type }) => /awaited|dealt|finished/.test(type));
      assert.deepEqual(
        games[0].evidence.hashes,
        kept.map(({ seq, hash }) => `${seq}:${hash}`),
      );
      if (over !== "HTTP") assert.ok(line.connections - before <= 2, "one after each break");
    });

    it(`makes one game of a request whose reply is lost over ${over}`, async (t) => {
      let lost = 0;
      const line = await network(t, (bytes) => !bytes.includes("HTTP/1.1 101") && !lost++);
      const { token } = await player();
      const client = new Client(line.url, { ...optionsFor(line.url), token });

      const game = await client.createGame(ONE_ROUND);

      const mine = await all(client.items("/v1/games", { query: { mine: true } }));
      assert.ok(lost > 1);
      assert.deepEqual(
        mine.map(({ id }) => id),
        [game.id],
      );
    });

    it(`refuses in the asked language over ${over}, and ends a revoked feed`, async () => {
      const signedOut = [];
      const options = { language: "cs", onSignedOut: (token) => signedOut.push(token) };
      const client = await player(SERVER, { ...optionsFor(SERVER), ...options });
      const missing = { name: "Refused", status: 404, code: "not_found", message: /[ěščřžýáíé]/ };
      await assert.rejects(client.game("g_none"), missing);
      const huge = { body: { name: "x".repeat(70_000) } };
      await assert.rejects(client.post("/v1/players", huge), { code: "too_large" });

      const feed = client.feed();
      await feed.next();
      await new SignIn(SERVER, "Test", []).revoke(client.token);
      await assert.rejects(all(feed), { code: "unauthorized" });
      assert.deepEqual(signedOut, [client.token]);
    });

    it(`gives the notices that were missed over ${over}`, async (t) => {
      const [line, direct] = [await network(t), await player()];
      const feed = new Client(line.url, { ...optionsFor(line.url), token: direct.token }).feed();
      await feed.next();
      line.cut();
      await resigned(direct);

      const types = [];
      for await (const { notices } of feed) {
        types.push(...notices.map(({ type }) => type));
        if (types.includes("game_ended")) break;
      }
      assert.deepEqual(types, ["game_started", "game_ended"]);
    });
  }

  it("commits to a secret, and reveals it from the player's feed", async () => {
    const clients = [await player(), await player(), await player()];
    const [first, second] = await table(clients.slice(0, 2));
    await second.leave();
    await clients[0].post("/v1/games/{game}/bots", { path: { game: first.id } });

    for await (const { situation } of clients[0].feed())
      if (situation.games[0].status === "playing") break;

    const joined = (await eventsOf(clients[0], first))[1];
    const hash = createHash("sha256").update(first.evidence.secret, "hex").digest("hex");
    assert.equal(hash, joined.entropy_hash);
  });

  it("refuses a move on an old view, and plays on past a bot's refused or idle move", async (t) => {
    const games = await table([await player(), await player(), await player()]);
    const dealt = async (game) => {
      for await (const { view } of game.follow()) if (view.round) return view;
    };
    const [{ round, seq }] = await Promise.all(games.map(dealt));
    const game = games[round.turn];
    const absent = ["bells-7", "bells-8", "bells-9", "bells-10", "bells-king", "fero"].find(
      (card) => !game.view.you.hand.includes(card),
    );

    await assert.rejects(game.send({ type: "draw" }, { after: seq - 3 }), { code: "stale" });
    const cheat = () => ({ type: "play", cards: [absent] });
    await assert.rejects(game.send(cheat()), { code: "not_in_hand", rule: "P3" });
    await assert.rejects(
      game.play(() => "draw"),
      /A bot returns a move/,
    );

    const warn = t.mock.method(console, "warn", () => {});
    const idles = (view) => bot(view) ?? { type: "ready" };
    const cheatsFirst = (view) => (view.seq === seq ? cheat() : idles(view));
    await Promise.all(games.map((each) => each.play(each === game ? cheatsFirst : idles)));

    assert.ok(game.place);
    assert.ok(warn.mock.calls.some(({ arguments: [said] }) => said.includes(absent)));
  });

  it("pages a list, downloads records, and opens streams with tickets", async () => {
    const client = await player();
    const games = [await resigned(client), await resigned(client), await resigned(client)];
    const ids = games.map(({ id }) => id);
    const gamesOf = async (records) => (await all(records)).map(({ game }) => game);

    const listed = await all(client.items("/v1/games", { query: { mine: true, limit: 2 } }));
    assert.deepEqual(listed.map(({ id }) => id).reverse(), ids);
    assert.deepEqual(await gamesOf(client.records({ player: "me" })), ids);
    assert.deepEqual(await gamesOf(client.records({ player: "me", after: ids[0] })), ids.slice(1));
    assert.match(await (await fetch(await games[0].streamUrl())).text(), /"you":\{"seat":0/);
    const feed = await fetch(await client.feedUrl());
    await feed.body.cancel();
    assert.equal(feed.status, 200);
    assert.equal((await games[0].rematch()).view.you.seat, 0);
  });

  it("follows a tournament's seating and standings", async () => {
    const client = await player();
    const body = { name: "Cup", format: "swiss", rounds: 1, venue: "offline" };
    const { id } = await client.post("/v1/tournaments", { body });
    const stop = new AbortController();
    const seating = client.seating(id, { signal: stop.signal });
    assert.equal((await seating.next()).value.tournament.name, "Cup");

    const entry = { path: { tournament: id }, body: { name: "Karel" } };
    await client.post("/v1/tournaments/{tournament}/entrants", entry);

    assert.equal((await seating.next()).value.tournament.entrants, 1);
    stop.abort();
    assert.deepEqual(await all(seating), []);
    for await (const { items } of client.standings(id)) return assert.equal(items.length, 1);
  });

  it("serves a bot, which takes an invitation and a rematch, and declines another", async () => {
    const [host, guest, stop] = [await player(), await player(), new AbortController()];
    const accept = async ({ game }) => game.settings.seats === 3;
    const serving = serve(guest, bot, { accept, signal: stop.signal });
    const body = { player: (await guest.get("/v1/players/me")).id };
    const [unwanted, game] = [await host.createGame({ seats: 4 }), ...(await table([host]))];
    await game.addBots({ count: 1 });
    for (const { id } of [unwanted, game])
      await host.post("/v1/games/{game}/invitations", { path: { game: id }, body });

    assert.equal((await game.play(bot)).status, "finished");
    assert.equal((await (await game.rematch()).play(bot)).status, "finished");

    stop.abort();
    await serving;
    assert.deepEqual((await guest.get("/v1/invitations")).items, []);
    assert.equal((await unwanted.refresh()).seats.length, 1);
  });

  it("serves bots through a tournament, and throws what a bot throws", async () => {
    const [organiser, ...entrants] = await Promise.all([0, 1, 2, 3].map(() => player()));
    const plan = { name: "Cup", format: "swiss", rounds: 1, venue: "online" };
    const { id, invite } = await organiser.post("/v1/tournaments", { body: plan });
    const path = { tournament: id };
    for (const each of entrants)
      await each.post("/v1/tournaments/{tournament}/entrants", { path, body: { invite } });
    await organiser.post("/v1/tournaments/{tournament}/rounds", { path });

    const broken = () => JSON.parse("{");
    await Promise.all(entrants.map((each) => assert.rejects(serve(each, broken), SyntaxError)));
  });

  it("plays a tournament with house bots to its end, and no other game", async () => {
    const [organiser, entrant] = [await player(), await player()];
    const plan = { name: "Cup", format: "swiss", rounds: 1, signup: "invited", auto_advance: true };
    const body = { ...plan, pause_seconds: 0, rules: { rounds: 1 } };
    const { id, invite } = await organiser.post("/v1/tournaments", { body });
    const path = { tournament: id };
    await organiser.post("/v1/tournaments/{tournament}/bots", { path, body: { count: 2 } });
    await (await entrant.createGame(ONE_ROUND)).addBots();
    const played = new Set();
    const noting = (view) => played.add(view.id) && bot(view);

    await assert.rejects(playTournament(entrant, noting, id), { name: "Refused" });
    const playing = playTournament(entrant, noting, id, { invite });
    for await (const { items } of organiser.standings(id)) if (items.length === 3) break;
    const { tables } = await organiser.post("/v1/tournaments/{tournament}/rounds", { path });
    await playing;

    assert.deepEqual([...played], [tables[0].game]);
    assert.equal((await entrant.get("/v1/tournaments/{tournament}", { path })).status, "finished");
    await playTournament(entrant, noting, id);
  });

  it("signs in on a device", async () => {
    const user = await player();
    const token = await new SignIn(SERVER, "Test", ["profile"]).onDevice((code) => {
      assert.equal(code.device_code, undefined);
      return user.post("/v1/consents/approval", { body: { user_code: code.user_code } });
    });
    assert.equal((await new Client(SERVER, { token }).get("/v1/players/me")).name, "Věra");
  });

  it("asks for no hand unless it is told to", async () => {
    const { url } = await new SignIn(SERVER, "Test").begin("https://club.example/back");
    assert.equal(new URL(url).searchParams.get("scope"), "profile");
  });

  it("signs in with a code, and takes no answer to another sign-in", async () => {
    const [user, signIn] = [await player(), new SignIn(SERVER, "Test", ["read"])];
    const answer = async (route, { url }) =>
      (await user.post(route, { body: { query: url.split("?")[1] } })).redirect_to;
    const back = "https://club.example/back";
    const [pending, other] = [await signIn.begin(back), await signIn.begin(back)];
    const approved = await answer("/v1/consents/approval", pending);

    await assert.rejects(signIn.finish(other, approved), { code: "invalid_request" });
    const mixedUp = approved.replace("iss=http", "iss=https");
    await assert.rejects(signIn.finish(pending, mixedUp), { code: "invalid_request" });
    const denied = await answer("/v1/consents/denial", other);
    await assert.rejects(signIn.finish(other, denied), { code: "access_denied" });
    const token = await signIn.finish(pending, approved);
    assert.equal((await new Client(SERVER, { token }).get("/v1/players/me")).name, "Věra");
  });
});
