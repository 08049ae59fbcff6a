/** @import { Api, Body, Query, View } from "./types.js" */
export class Client extends Requests {
    evidence: Evidence;
    /**
     * Returns another player's client, which shares this one's socket and storage.
     * @param {string | undefined} token
     * @param {string} [language]
     */
    withToken(token: string | undefined, language?: string): Client;
    /**
     * Makes a new player, and acts as them from now on. Keep `token` to be them again.
     * @param {string} name
     * @param {{ bot?: boolean }} [options] A program that plays by itself must say `bot`.
     */
    register(name: string, options?: {
        bot?: boolean;
    }): Promise<{
        id: string;
        name: string;
        token: string;
    }>;
    /**
     * Opens a game that you sit in or may watch.
     * @param {string} game
     * @param {{ signal?: AbortSignal }} [options]
     */
    game(game: string, { signal }?: {
        signal?: AbortSignal;
    }): Promise<Game>;
    /** @param {Api["NewGame"]} table */
    createGame(table: Api["NewGame"]): Promise<Game>;
    /**
     * Takes a seat, or checks in at a reserved one.
     * @param {string} game
     * @param {string | null} [invite] A private game's, from one of its players' views.
     */
    join(game: string, invite?: string | null): Promise<Game>;
    /**
     * Takes a seat at a public table with whoever wants the same.
     * @param {Body<"post", "/v1/matches">} wish
     */
    quickMatch(wish: Body<"post", "/v1/matches">): Promise<Game>;
    /**
     * Asks for a finished game's rematch, and returns that.
     * @param {string} game
     */
    rematch(game: string): Promise<Game>;
    /**
     * Yields your situation whenever it changes, with each notice once and in order. Meanwhile it
     * reveals your secret to any game that asks.
     * @param {{ after?: number, signal?: AbortSignal }} [options] `after` is a message's `position`.
     * @returns {AsyncGenerator<Api["News"], void>}
     */
    feed({ after, signal }?: {
        after?: number;
        signal?: AbortSignal;
    }): AsyncGenerator<Api["News"], void>;
    /** Returns an address that opens your feed for a minute, to an EventSource with no token. */
    feedUrl(): Promise<string>;
    /**
     * Yields a tournament and its latest round, now and whenever they change.
     * @param {string} tournament
     * @param {Query<"get", "/v1/tournaments/{tournament}/seating/stream"> & { signal?: AbortSignal }} [options]
     *   A round that is cut short has `next`: follow the rest `after` it.
     * @returns {AsyncGenerator<Api["Seating"], void>}
     */
    seating(tournament: string, { signal, ...query }?: Query<"get", "/v1/tournaments/{tournament}/seating/stream"> & {
        signal?: AbortSignal;
    }): AsyncGenerator<Api["Seating"], void>;
    /**
     * Yields a tournament's standings, now and whenever they change.
     * @param {string} tournament
     * @param {Query<"get", "/v1/tournaments/{tournament}/standings/stream"> & { signal?: AbortSignal }} [options]
     *   A message that is cut short has `next`: follow the rest `after` it.
     * @returns {AsyncGenerator<Api["Standings"], void>}
     */
    standings(tournament: string, { signal, ...query }?: Query<"get", "/v1/tournaments/{tournament}/standings/stream"> & {
        signal?: AbortSignal;
    }): AsyncGenerator<Api["Standings"], void>;
    #private;
}
import { Requests } from "./requests.js";
import { Evidence } from "./evidence.js";
import { Game } from "./game.js";
import type { Api } from "./types.js";
import type { Body } from "./types.js";
import type { Query } from "./types.js";
