/**
 * It connects when it is needed, and closes when it is not. A break fails what it was carrying, and
 * each client then retries and resumes as it would over HTTP.
 * @implements {Transport}
 */
export class Socket implements Transport {
    /**
     * @param {string} url The server's address, as for a `Client`.
     * @param {object} [options]
     * @param {WebSocketClass} [options.WebSocket] Node.js 20 needs that of the package `ws`.
     * @param {number} [options.silence] The milliseconds in which a dead connection is noticed.
     */
    constructor(url: string, { WebSocket, silence }?: {
        WebSocket?: WebSocketClass | undefined;
        silence?: number | undefined;
    });
    get url(): string;
    /** Whether the latest connection got through. Behind some proxies, none does. */
    get opened(): boolean;
    /**
     * @param {Request} request
     * @returns {Promise<unknown>}
     */
    send(request: Request): Promise<unknown>;
    /**
     * @param {Request} request
     * @returns {AsyncGenerator<unknown, boolean>}
     */
    stream(request: Request): AsyncGenerator<unknown, boolean>;
    #private;
}
export type Frame = {
    id?: number;
    status?: number;
    answer?: unknown;
    seq?: number;
    feed?: number;
    message?: unknown;
    end?: string;
};
export type WebSocketClass = new (url: string) => any;
import type { Transport } from "./types.js";
import type { Request } from "./types.js";
