/** Returns a page's localStorage. Elsewhere, or where that is forbidden, it returns a new `Map`. */
export function defaultStorage(): Storage | Map<any, any>;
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
     * @param {string} game
     * @param {{ player: string, entropy_hash: string }} joined
     * @param {{ seq: number, hash: string }} asking The `entropy_awaited` event.
     * @param {(entropy: string) => Promise<unknown>} send
     */
    reveal(game: string, { player, entropy_hash }: {
        player: string;
        entropy_hash: string;
    }, asking: {
        seq: number;
        hash: string;
    }, send: (entropy: string) => Promise<unknown>): Promise<void>;
    /**
     * Keeps the hashes of a game's events.
     * @param {string} game
     * @param {Pick<Message, "events" | "restart">} message
     */
    keep(game: string, { events, restart }: Pick<Message, "events" | "restart">): void;
    /**
     * Returns what `fero verify` takes as `--hash` and `--secret`.
     * @param {string} game
     * @param {string} [player]
     * @returns {{ hashes: string[], secret?: string }}
     */
    of(game: string, player?: string): {
        hashes: string[];
        secret?: string;
    };
    #private;
}
/**
 * What is kept of one game. Each hash is `SEQ:HASH`.
 */
export type Kept = {
    hashes: string[];
    latest?: string | undefined;
    /**
     * By player.
     */
    revealed: Record<string, {
        secret: string;
        askedAt: string;
    }>;
};
import type { Storage } from "./types.js";
import type { Message } from "./types.js";
