export class GameStream {
    /**
     * Reads from wherever `query` points. If the log has lost that place, it starts again.
     * @param {Client} client
     * @param {{ path: { game: string }, query: { after: number, hash?: string }, signal: AbortSignal }} options
     * @param {(message: Message) => void} take
     */
    read(client: Client, options: {
        path: {
            game: string;
        };
        query: {
            after: number;
            hash?: string;
        };
        signal: AbortSignal;
    }, take: (message: Message) => void): Promise<void>;
    /**
     * Sends a command with no answer's body, if the stream will bring that. Returns the answer, or
     * nothing if it must be asked for.
     * @param {string} type The command's.
     * @param {View} newest A stream that has not come this far is down, or slow.
     * @param {() => Promise<{ seq: number } | Message>} send
     * @returns {Promise<Message | undefined>}
     */
    outcome(type: string, newest: View, send: () => Promise<{
        seq: number;
    } | Message>): Promise<Message | undefined>;
    #private;
}
import type { Client } from "./client.js";
import type { Message } from "./types.js";
import type { View } from "./types.js";
