/** @import { Client } from "./client.js" */
/** @import { Body, Bot, Message, Move, Query, View } from "./types.js" */
/** @typedef {Omit<Query<"get", "/v1/games/{game}/stream">, "after" | "hash" | "ticket" | "changes">} Extras */
/** @typedef {{ stream: GameStream, extras: Extras, takeReply(reply: Message): unknown }} Follower */
export class Game {
    /**
     * @param {Client} client
     * @param {View} view
     */
    constructor(client: Client, view: View);
    id: string;
    /** @type {View} The view that you were last given. */
    view: View;
    /** Yours, from 1, once the match has a result. A referee's ruling overrides that. */
    get place(): number | null;
    /** The hashes that you were sent, and your secret, for `fero verify`. */
    get evidence(): import("./types.js").Kept;
    /** Whether newer messages have arrived than `follow` has yielded. */
    get behind(): boolean;
    /**
     * Yields the present view, and then each new one with its events, until the game is over or the
     * signal aborts. If a message has `restart`, forget your events: its own begin at 1.
     * @param {Extras & { after?: number, hash?: string, signal?: AbortSignal }} [options] Events
     *   start after `after`, or else after `view`. `plays` adds `you.plays`, and `text` sentences.
     * @returns {AsyncGenerator<Message, void>}
     */
    follow({ after, hash, signal, ...extras }?: Extras & {
        after?: number;
        hash?: string;
        signal?: AbortSignal;
    }): AsyncGenerator<Message, void>;
    /**
     * Makes a move. Throws a `Refused` with the code `stale` if play has moved on since.
     * @param {Move} move
     * @param {{ after?: number, key?: string, signal?: AbortSignal }} [options] `after` is the `seq`
     *   of the view that you decided on, if that is not `view`.
     * @returns {Promise<Message>}
     */
    send(move: Move, { after, key, signal }?: {
        after?: number;
        key?: string;
        signal?: AbortSignal;
    }): Promise<Message>;
    /**
     * Has a bot play this seat until the game is over, and returns the last view.
     * @param {Bot} bot
     * @param {{ signal?: AbortSignal }} [options] Aborting stops the bot, and leaves it seated.
     * @returns {Promise<View>}
     */
    play(bot: Bot, options?: {
        signal?: AbortSignal;
    }): Promise<View>;
    /**
     * Checks the record of a game that is over against your `evidence`, or throws `Unsound`.
     * @param {{ signal?: AbortSignal }} [options]
     * @returns {Promise<import("./types.js").Proof>}
     */
    verify(options?: {
        signal?: AbortSignal;
    }): Promise<import("./types.js").Proof>;
    /**
     * Asks for the table's next game, and returns it.
     * @returns {Promise<Game>}
     */
    rematch(): Promise<Game>;
    /**
     * Fetches the present view.
     * @returns {Promise<View>}
     */
    refresh(): Promise<View>;
    /**
     * Fills the empty seats, or `count` of them, with house bots.
     * @param {Body<"post", "/v1/games/{game}/bots">} [body]
     * @returns {Promise<View>}
     */
    addBots(body?: Body<"post", "/v1/games/{game}/bots">): Promise<View>;
    /**
     * Starts with those who have come.
     * @returns {Promise<View>}
     */
    start(): Promise<View>;
    /**
     * Gives up the seat before the start. In play, send `resign`.
     * @returns {Promise<View>}
     */
    leave(): Promise<View>;
    /** Returns an address that opens your stream for a minute, to an EventSource with no token. */
    streamUrl(): Promise<string>;
    /**
     * Reveals your secret, if the view asks for it. Taking a seat and following do this for you.
     * A failure is only logged, since the deal goes ahead without the secret.
     * @param {View} [view]
     */
    reveal(view?: View): Promise<void>;
    #private;
}
export type Extras = Omit<Query<"get", "/v1/games/{game}/stream">, "after" | "hash" | "ticket" | "changes">;
export type Follower = {
    stream: GameStream;
    extras: Extras;
    takeReply(reply: Message): unknown;
};
import type { View } from "./types.js";
import type { Message } from "./types.js";
import type { Move } from "./types.js";
import type { Bot } from "./types.js";
import type { Body } from "./types.js";
import type { Client } from "./client.js";
import type { Query } from "./types.js";
import { GameStream } from "./game-stream.js";
