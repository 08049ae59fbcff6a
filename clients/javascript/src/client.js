// One player's access to a server: their seats and their feeds. `Requests` has every other route.

import { defaultStorage, Evidence } from "./evidence.js";
import { Game } from "./game.js";
import { queryString, Requests } from "./requests.js";

/** @import { Api, Body, Query, View } from "./types.js" */

export class Client extends Requests {
  #options;

  /**
   * @param {string} url The server's address.
   * @param {import("./requests.js").ClientOptions} [options]
   */
  constructor(url, options = {}) {
    super(url, options);
    this.#options = { ...options, storage: options.storage ?? defaultStorage() };
    this.evidence = new Evidence(this.#options.storage);
  }

  /**
   * Returns another player's client, which shares this one's socket and storage.
   * @param {string | undefined} token
   * @param {string} [language]
   */
  withToken(token, language = this.language) {
    return new Client(this.http.url, { ...this.#options, token, language });
  }

  /**
   * Makes a new player, and acts as them from now on. Keep `token` to be them again.
   * @param {string} name
   * @param {{ bot?: boolean }} [options] A program that plays by itself must say `bot`.
   */
  async register(name, options) {
    const player = await this.post("/v1/players", { body: { name, ...options } });
    this.token = player.token;
    return player;
  }

  /**
   * Opens a game that you sit in or may watch.
   * @param {string} game
   * @param {{ signal?: AbortSignal }} [options]
   */
  async game(game, { signal } = {}) {
    return new Game(this, await this.get("/v1/games/{game}", { path: { game }, signal }));
  }

  /** @param {Api["NewGame"]} table */
  createGame(table) {
    return this.#sit((seat) => this.post("/v1/games", { body: { ...seat, ...table } }));
  }

  /**
   * Takes a seat, or checks in at a reserved one.
   * @param {string} game
   * @param {string | null} [invite] A private game's, from one of its players' views.
   */
  join(game, invite) {
    return this.#sit((seat) =>
      this.post("/v1/games/{game}/join", { path: { game }, body: { ...seat, invite } }),
    );
  }

  /**
   * Takes a seat at a public table with whoever wants the same.
   * @param {Body<"post", "/v1/matches">} wish
   */
  quickMatch(wish) {
    return this.#sit((seat) => this.post("/v1/matches", { body: { ...seat, ...wish } }));
  }

  /**
   * Asks for a finished game's rematch, and returns that.
   * @param {string} game
   */
  rematch(game) {
    return this.#sit((body) => this.post("/v1/games/{game}/rematch", { path: { game }, body }));
  }

  /**
   * Yields your situation whenever it changes, with each notice once and in order. Meanwhile it
   * reveals your secret to any game that asks.
   * @param {{ after?: number, signal?: AbortSignal }} [options] `after` is a message's `position`.
   * @returns {AsyncGenerator<Api["News"], void>}
   */
  async *feed({ after, signal } = {}) {
    const query = { after };
    for await (const news of this.follow("/v1/players/me/stream", { query, signal })) {
      query.after = news.position;
      for (const { id, status, your_turn } of news.situation.games) {
        if (status === "waiting" && your_turn)
          this.game(id)
            .then((game) => game.reveal())
            .catch(console.warn);
      }
      yield news;
    }
  }

  /** Returns an address that opens your feed for a minute, to an EventSource with no token. */
  async feedUrl() {
    const { ticket } = await this.post("/v1/players/me/tickets");
    return `${this.http.url}/v1/players/me/stream?${queryString({ ticket })}`;
  }

  /**
   * Yields a tournament and its latest round, now and whenever they change.
   * @param {string} tournament
   * @param {Query<"get", "/v1/tournaments/{tournament}/seating/stream"> & { signal?: AbortSignal }} [options]
   *   A round that is cut short has `next`: follow the rest `after` it.
   * @returns {AsyncGenerator<Api["Seating"], void>}
   */
  seating(tournament, { signal, ...query } = {}) {
    const path = { tournament };
    return this.follow("/v1/tournaments/{tournament}/seating/stream", { path, query, signal });
  }

  /**
   * Yields a tournament's standings, now and whenever they change.
   * @param {string} tournament
   * @param {Query<"get", "/v1/tournaments/{tournament}/standings/stream"> & { signal?: AbortSignal }} [options]
   *   A message that is cut short has `next`: follow the rest `after` it.
   * @returns {AsyncGenerator<Api["Standings"], void>}
   */
  standings(tournament, { signal, ...query } = {}) {
    const path = { tournament };
    return this.follow("/v1/tournaments/{tournament}/standings/stream", { path, query, signal });
  }

  /** @param {(seat: { entropy_hash: string }) => Promise<View>} ask */
  async #sit(ask) {
    const game = new Game(this, await ask(await this.evidence.commit()));
    await game.reveal();
    return game;
  }
}
