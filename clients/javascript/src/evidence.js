// What a player keeps to hold the host to account: secrets for a fair deal, and events' hashes.

/** @import { Message, Storage } from "./types.js" */

/**
 * What is kept of one game. Each hash is `SEQ:HASH`.
 * @typedef {object} Kept
 * @property {string[]} hashes
 * @property {string} [latest]
 * @property {Record<string, { secret: string, askedAt: string }>} revealed By player.
 */

const SECRET = "fero.entropy.";
const GAME = "fero.game.";
const DAY = 86_400_000;
const KEPT_FOR = 30 * DAY;
/** These events' hashes are kept for good. Of the others, only the latest is. */
const MILESTONES = ["entropy_awaited", "round_dealt"];

/** @type {WeakMap<Storage, number>} */
const sweptAt = new WeakMap();

export class Evidence {
  #storage;

  /** @param {Storage} storage */
  constructor(storage) {
    this.#storage = storage;
  }

  /** Makes and keeps a secret. Returns the field that commits a request for a seat to it. */
  async commit() {
    const secret = randomBytes(32);
    const entropy_hash = hex(await sha256(secret));
    this.#write(SECRET + entropy_hash, { entropy: hex(secret) });
    return { entropy_hash };
  }

  /**
   * Reveals the secret behind a hash, if it is here. It is first noted with the event that asked
   * for it, and no other event is given it, since the host then knows it.
   * @param {string} game
   * @param {{ player: string, entropy_hash: string }} joined
   * @param {{ seq: number, hash: string }} asking The `entropy_awaited` event.
   * @param {(entropy: string) => Promise<unknown>} send
   */
  async reveal(game, { player, entropy_hash }, asking, send) {
    const { entropy } = this.#read(SECRET + entropy_hash);
    const kept = this.#game(game);
    const [before, askedAt] = [kept.revealed[player], written(asking)];
    if (!entropy || (before?.secret === entropy && before.askedAt !== askedAt)) return;
    kept.revealed[player] = { secret: entropy, askedAt };
    this.#write(GAME + game, kept);
    await send(entropy);
    this.#storage.delete(SECRET + entropy_hash);
  }

  /**
   * Keeps the hashes of a game's events.
   * @param {string} game
   * @param {Pick<Message, "events" | "restart">} message
   */
  keep(game, { events, restart }) {
    if (!events.length) return;
    const kept = this.#game(game);
    const hashes = new Set(kept.hashes);
    const latestSeq = Number.parseInt(kept.latest ?? "0", 10);
    const again = events.find(({ seq }) => seq === latestSeq);
    // A hash that the log no longer has is the evidence that it changed.
    if (kept.latest && (again ? written(again) !== kept.latest : restart)) hashes.add(kept.latest);
    for (const event of events) if (MILESTONES.includes(event.type)) hashes.add(written(event));
    const last = events[events.length - 1];
    const latest = restart || last.seq >= latestSeq ? written(last) : kept.latest;
    this.#write(GAME + game, { ...kept, hashes: [...hashes], latest });
  }

  /**
   * Returns what `fero verify` takes as `--hash` and `--secret`.
   * @param {string} game
   * @param {string} [player]
   * @returns {{ hashes: string[], secret?: string }}
   */
  of(game, player = "") {
    const { hashes, latest, revealed } = this.#game(game);
    const secret = revealed[player]?.secret;
    return { hashes: [...new Set([...hashes, ...(latest ? [latest] : [])])], secret };
  }

  /**
   * @param {string} game
   * @returns {Kept}
   */
  #game(game) {
    return { hashes: [], revealed: {}, ...this.#read(GAME + game) };
  }

  /** @param {string} key */
  #read(key) {
    return JSON.parse(this.#storage.get(key) ?? "{}");
  }

  /**
   * @param {string} key
   * @param {object} value
   */
  #write(key, value) {
    const now = Date.now();
    if (now - (sweptAt.get(this.#storage) ?? 0) > DAY) {
      sweptAt.set(this.#storage, now);
      for (const old of [...this.#storage.keys()]) {
        const ours = old.startsWith(SECRET) || old.startsWith(GAME);
        if (ours && now - this.#read(old).madeAt > KEPT_FOR) this.#storage.delete(old);
      }
    }
    this.#storage.set(key, JSON.stringify({ ...value, madeAt: now }));
  }
}

/** Returns a page's localStorage. Elsewhere, or where that is forbidden, it returns a new `Map`. */
export function defaultStorage() {
  try {
    return window.localStorage ? pageStorage : new Map();
  } catch {
    return new Map();
  }
}

/** @type {Storage} */
const pageStorage = {
  get: (key) => localStorage.getItem(key),
  delete: (key) => localStorage.removeItem(key),
  keys: () => Object.keys(localStorage),
  set(key, value) {
    try {
      localStorage.setItem(key, value);
    } catch (error) {
      console.warn("Fero could not keep", key, error); // a full storage must not stop a game
    }
  },
};

/** @param {{ seq: number, hash: string }} event */
function written({ seq, hash }) {
  return `${seq}:${hash}`;
}

/**
 * Hashes with WebCrypto or, on plain http where there is none, with a library.
 * @param {Uint8Array} bytes
 * @returns {Promise<Uint8Array>}
 */
export async function sha256(bytes) {
  if (crypto.subtle) return new Uint8Array(await crypto.subtle.digest("SHA-256", bytes.slice()));
  return (await import("./vendor/noble-hashes/sha2.js")).sha256(bytes);
}

/** Makes an idempotency key, or any other value that nobody may guess. */
export function newKey() {
  return hex(randomBytes(16));
}

/** @param {number} count */
function randomBytes(count) {
  return crypto.getRandomValues(new Uint8Array(count));
}

/** @param {Uint8Array} bytes */
function hex(bytes) {
  return bytes.reduce((text, byte) => text + byte.toString(16).padStart(2, "0"), "");
}
