/**
 * Resolves after a time, or as soon as the signal aborts.
 * @param {number} milliseconds
 * @param {AbortSignal} [signal]
 * @returns {Promise<void>}
 */
export function sleep(milliseconds: number, signal?: AbortSignal): Promise<void>;
/**
 * Returns a controller that also aborts when `parent` does, or after a time. Abort it when done.
 * @param {AbortSignal} [parent]
 * @param {number} [milliseconds]
 */
export function linked(parent?: AbortSignal, milliseconds?: number): {
    signal: AbortSignal;
    abort: () => void;
};
/** @param {AbortSignal} [signal] */
export function throwIfAborted(signal?: AbortSignal): void;
/**
 * Hands items from callbacks to one `for await` loop.
 * @template Item
 */
export class Queue<Item> {
    get length(): number;
    /** @param {Item} item */
    push(item: Item): void;
    /** @param {unknown} [error] Is thrown in the loop, after the items that came before it. */
    end(error?: unknown): void;
    [Symbol.asyncIterator](): AsyncGenerator<Awaited<Item>, void, unknown>;
    #private;
}
