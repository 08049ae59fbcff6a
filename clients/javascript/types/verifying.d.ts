/** @import { Client } from "./client.js" */
/** @import { Given, Proof, Verified } from "./types.js" */
/**
 * Checks a record offline, and returns what was proved. Throws `Unsound` if it fails, and
 * `UnknownRecord` if it is of a kind that this library cannot judge.
 * @param {unknown} record
 * @param {Given} [given] What ties it to the game that you played.
 * @returns {Promise<Verified>}
 */
export function verifyRecord(record: unknown, given?: Given): Promise<Verified>;
/**
 * Fetches a finished game's record, and checks it against all that the client has kept.
 * An `Unsound` that it throws has the `record` and the `evidence`.
 * @param {Client} client
 * @param {string} game
 * @param {{ player?: string, share?: string, signal?: AbortSignal }} [options] `player` is whose
 *   secret to look for, if several have played the game on this storage.
 * @returns {Promise<Proof>}
 */
export function verifyGame(client: Client, game: string, { player, share, signal }?: {
    player?: string;
    share?: string;
    signal?: AbortSignal;
}): Promise<Proof>;
/**
 * Returns the host's keys. The first time, it keeps those that the host vouches for.
 * @param {Client} client
 * @param {AbortSignal} [signal]
 */
export function noteHostKeys(client: Client, signal?: AbortSignal): Promise<{
    id: string;
    public_key: string;
    created_at: string;
    vouched: boolean;
}[]>;
import type { Given } from "./types.js";
import type { Verified } from "./types.js";
import type { Client } from "./client.js";
import type { Proof } from "./types.js";
