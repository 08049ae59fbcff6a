// localStorage that cannot fail. What a blocked or full one will not take lasts as long as the page.

/** @type {Map<string, string>} */
const unsaved = new Map();

/** @satisfies {import("../../client/types.js").Storage} */
export const storage = {
  /** @param {string} key */
  get: (key) => unsaved.get(key) ?? attempt(() => localStorage.getItem(key)) ?? null,

  /**
   * Returns whether the value will outlast the page.
   * @param {string} key
   * @param {string} value
   */
  set(key, value) {
    unsaved.set(key, value);
    attempt(() => {
      localStorage.setItem(key, value);
      unsaved.delete(key);
    });
    return !unsaved.has(key);
  },

  /** @param {string} key */
  delete(key) {
    unsaved.delete(key);
    attempt(() => localStorage.removeItem(key));
  },

  keys: () => new Set([...unsaved.keys(), ...(attempt(() => Object.keys(localStorage)) ?? [])]),
};

/**
 * Returns what is stored as JSON, or null if that is missing or damaged.
 * @param {string} key
 * @returns {any}
 */
export function storedJson(key) {
  return attempt(() => JSON.parse(storage.get(key) ?? "")) ?? null;
}

/**
 * @template T
 * @param {() => T} use
 */
function attempt(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}
