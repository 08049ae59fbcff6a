/**
 * It connects when it is needed, and closes when it is not. A break fails what it was carrying, and
 * each client then retries and resumes as it would over HTTP.
 * @implements {Transport}
 */
export class Socket implements Transport {
    /**
     * @param {string} url The server's address, as for a `Client`.
     * @param {{ WebSocket?: WebSocketClass }} [options] Node.js 20 needs that of the package `ws`.
     */
    constructor(url: string, { WebSocket }?: {
        WebSocket?: WebSocketClass;
    });
    get url(): string;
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
    feed?: number;
    message?: unknown;
    end?: string;
};
export type WebSocketClass = new (url: string) => any;
import type { Transport } from "./types.js";
import type { Request } from "./types.js";
