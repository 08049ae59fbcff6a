/**
 * Waits before a retry. Throws the error if no retry is due.
 * @param {unknown} error
 * @param {number} retries How many there have been.
 * @param {{ longestWait?: number, signal?: AbortSignal }} options
 */
export function beforeRetry(error: unknown, retries: number, { longestWait, signal }: {
    longestWait?: number;
    signal?: AbortSignal;
}): Promise<void>;
/**
 * Yields a stream's messages, and opens it again until it is finished or refused, or the signal
 * aborts.
 * @param {(signal: AbortSignal) => AsyncGenerator<unknown, boolean>} open
 * @param {{ signal?: AbortSignal, onConnection?: (connected: boolean) => void }} options
 */
export function reconnecting(open: (signal: AbortSignal) => AsyncGenerator<unknown, boolean>, { signal, onConnection }: {
    signal?: AbortSignal;
    onConnection?: (connected: boolean) => void;
}): AsyncGenerator<unknown, void, unknown>;
/**
 * Returns the milliseconds for which the server asks to be left alone.
 * @param {unknown} error
 */
export function retryAfter(error: unknown): number;
/**
 * Gives up a page's connection when the phone wakes or changes network, as it rarely lasts that.
 * @param {{ signal: AbortSignal, abort(): void }} attempt
 */
export function abortOnWaking({ signal, abort }: {
    signal: AbortSignal;
    abort(): void;
}): void;
