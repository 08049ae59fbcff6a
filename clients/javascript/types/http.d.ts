/** @import { Request, Transport } from "./types.js" */
/** The server writes to a stream every ten seconds, so one that is silent this long is broken. */
export const SILENCE: 25000;
/** @implements {Transport} */
export class Http implements Transport {
    /** @param {string} url */
    constructor(url: string);
    url: string;
    /**
     * Returns the response, if it is a success.
     * @param {Request} request
     */
    fetch({ method, path, body, key, token, language, minimal, signal }: Request): Promise<Response>;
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
    /**
     * Yields each whole line of a reply as it arrives.
     * @param {Request} request
     */
    lines(request: Request): AsyncGenerator<string, void, unknown>;
    #private;
}
import type { Transport } from "./types.js";
import type { Request } from "./types.js";
