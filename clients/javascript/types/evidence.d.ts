/** Returns a page's localStorage. Elsewhere, or where that is forbidden, it returns a new `Map`. */
export function defaultStorage(): Storage | Map<any, any>;
/**
 * Returns the cards that an event gives a seat: a deal's top card and hand, or its own draw.
 * @param {Record<string, any>} event
 * @param {number} seat
 */
export function cardsShown({ type, top, hand, cards, seat: drawer }: Record<string, any>, seat: number): any;
/**
 * Hashes with WebCrypto or, on plain http where there is none, with a library.
 * @param {Uint8Array} bytes
 * @returns {Promise<Uint8Array>}
 */
export function sha256(bytes: Uint8Array): Promise<Uint8Array>;
/** Makes an idempotency key, or any other value that nobody may guess. */
export function newKey(): string;
export class Evidence {
    /** @param {Storage} storage */
    constructor(storage: Storage);
    /** Makes and keeps a secret. Returns the field that commits a request for a seat to it. */
    commit(): Promise<{
        entropy_hash: string;
    }>;
    /**
     * Reveals the secret behind a hash, if it is here. It is first noted with the event that asked
     * for it, and no other event is given it, since the host then knows it.
     * @template Reply
     * @param {string} game
     * @param {{ player: string, entropy_hash: string }} joined
     * @param {{ seq: number, hash: string }} asking The `entropy_awaited` event.
     * @param {(entropy: string) => Promise<Reply>} send
     */
    reveal<Reply>(game: string, { player, entropy_hash }: {
        player: string;
        entropy_hash: string;
    }, asking: {
        seq: number;
        hash: string;
    }, send: (entropy: string) => Promise<Reply>): Promise<Reply | undefined>;
    /**
     * Does some work, or waits for the same if a client with this storage has begun it.
     * @template Result
     * @param {string} name
     * @param {() => Promise<Result>} work
     * @returns {Promise<Result>}
     */
    shared<Result>(name: string, work: () => Promise<Result>): Promise<Result>;
    /**
     * Keeps the hashes of a game's events, and the cards that they showed its player.
     * @param {string} game
     * @param {Pick<Message, "events"> & Partial<Message>} message
     */
    keep(game: string, { events, restart, view }: Pick<Message, "events"> & Partial<Message>): void;
    /**
     * Returns what is kept of a game, such as what `fero verify` takes as `--hash` and `--secret`.
     * @param {string} game
     * @param {string} [player] Whose secret, if not that of whoever last played it here.
     * @returns {Kept}
     */
    of(game: string, player?: string): Kept;
    /**
     * Returns the games that the player has played on this storage, but for those marked as checked.
     * @param {string} player
     */
    unchecked(player: string): string[];
    /** @param {string} game */
    markChecked(game: string): void;
    /**
     * Returns a host's known keys, each with the game that brought it, or null if it was seen first.
     * @param {string} host
     * @returns {Record<string, string | null>}
     */
    hostKeys(host: string): Record<string, string | null>;
    /**
     * @param {string} host
     * @param {Record<string, string | null>} keys
     */
    keepHostKeys(host: string, keys: Record<string, string | null>): void;
    #private;
}
/**
 * The stored entry of one game. Each hash is `SEQ:HASH`.
 */
export type Entry = {
    hashes: string[];
    latest?: string | undefined;
    /**
     * By player.
     */
    revealed: Record<string, {
        secret: string;
        askedAt: string;
    }>;
    live: boolean;
    player?: string | undefined;
    checked?: boolean | undefined;
};
import type { Storage } from "./types.js";
import type { Message } from "./types.js";
import type { Kept } from "./types.js";
