// Waiting that can be cancelled. Safari 15 has neither `AbortSignal.any` nor `AbortSignal.timeout`.

/** @type {WeakMap<AbortSignal, Set<() => void>>} */
const children = new WeakMap();
/** One reason for all, since the default one costs a stack trace for every request. */
const ABORTED = new DOMException("Aborted", "AbortError");

/**
 * Resolves after a time, or as soon as the signal aborts.
 * @param {number} milliseconds
 * @param {AbortSignal} [signal]
 * @returns {Promise<void>}
 */
export function sleep(milliseconds, signal) {
  return new Promise((resolve) => {
    const timer = linked(signal, milliseconds);
    if (timer.signal.aborted) resolve();
    timer.signal.addEventListener("abort", () => resolve());
  });
}

/**
 * Returns a controller that also aborts when `parent` does, or after a time. Abort it when done.
 * @param {AbortSignal} [parent]
 * @param {number} [milliseconds]
 */
export function linked(parent, milliseconds) {
  const controller = new AbortController();
  const abort = () => controller.abort(ABORTED);
  const timer = milliseconds === undefined ? undefined : setTimeout(abort, milliseconds);
  const siblings = parent && childrenOf(parent).add(abort);
  controller.signal.addEventListener("abort", () => {
    clearTimeout(timer);
    siblings?.delete(abort);
  });
  if (parent?.aborted) abort();
  return { signal: controller.signal, abort };
}

/**
 * Listens to a signal only once, since Node.js warns of an eleventh listener.
 * @param {AbortSignal} parent
 */
function childrenOf(parent) {
  const aborts = children.get(parent) ?? new Set();
  if (!children.has(parent)) {
    children.set(parent, aborts);
    parent.addEventListener("abort", () => {
      for (const abort of aborts) abort();
    });
  }
  return aborts;
}

/** @param {AbortSignal} [signal] */
export function throwIfAborted(signal) {
  // Safari 15: a signal has no reason there.
  if (signal?.aborted) throw signal.reason ?? ABORTED;
}

/**
 * Hands items from callbacks to one `for await` loop.
 * @template Item
 */
export class Queue {
  /** @type {Item[]} */
  #items = [];
  /** @type {{ error?: unknown } | undefined} */
  #ending;
  #wake = () => {};

  get length() {
    return this.#items.length;
  }

  /** @param {Item} item */
  push(item) {
    if (!this.#ending) this.#items.push(item);
    this.#wake();
  }

  /** @param {unknown} [error] Is thrown in the loop, after the items that came before it. */
  end(error) {
    this.#ending ??= { error };
    this.#wake();
  }

  async *[Symbol.asyncIterator]() {
    while (this.#items.length || !this.#ending) {
      if (this.#items.length) yield/** @type {Item} */ (this.#items.shift());
      else
        await new Promise((resolve) => {
          this.#wake = () => resolve(null);
        });
    }
    if (this.#ending.error) throw this.#ending.error;
  }
}
