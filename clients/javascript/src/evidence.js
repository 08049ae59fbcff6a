// What a player keeps to hold the host to account: secrets for a fair deal, events' hashes, the
// cards that they were shown, and the host's keys.

/** @import { Kept, Message, Storage } from "./types.js" */

/**
 * The stored entry of one game. Each hash is `SEQ:HASH`.
 * @typedef {object} Entry
 * @property {string[]} hashes
 * @property {string} [latest]
 * @property {Record<string, { secret: string, askedAt: string }>} revealed By player.
 * @property {boolean} live
 * @property {string} [player]
 * @property {boolean} [checked]
 */

const SECRET = "fero.entropy.";
const GAME = "fero.game.";
const SEEN = "fero.seen.";
const KEYS = "fero.keys.";
const DAY = 86_400_000;
const KEPT_FOR = 30 * DAY;
/** These events' hashes are kept for good. Of the others, only the latest is. */
const MILESTONES = ["entropy_awaited", "round_dealt"];

/** @type {WeakMap<Storage, number>} */
const sweptAt = new WeakMap();
/** @type {WeakMap<Storage, Map<string, Promise<any>>>} */
const underWay = new WeakMap();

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
   * @template Reply
   * @param {string} game
   * @param {{ player: string, entropy_hash: string }} joined
   * @param {{ seq: number, hash: string }} asking The `entropy_awaited` event.
   * @param {(entropy: string) => Promise<Reply>} send
   */
  async reveal(game, { player, entropy_hash }, asking, send) {
    const { entropy } = this.#read(SECRET + entropy_hash);
    const kept = this.#game(game);
    const [before, askedAt] = [kept.revealed[player], written(asking)];
    if (!entropy || (before?.secret === entropy && before.askedAt !== askedAt)) return;
    kept.revealed[player] = { secret: entropy, askedAt };
    this.#write(GAME + game, kept);
    const reply = await send(entropy);
    this.#storage.delete(SECRET + entropy_hash);
    return reply;
  }

  /**
   * Does some work, or waits for the same if a client with this storage has begun it.
   * @template Result
   * @param {string} name
   * @param {() => Promise<Result>} work
   * @returns {Promise<Result>}
   */
  shared(name, work) {
    const begun = underWay.get(this.#storage) ?? new Map();
    if (!begun.has(name)) {
      const result = work().finally(() => begun.delete(name));
      underWay.set(this.#storage, begun.set(name, result));
    }
    return begun.get(name);
  }

  /**
   * Keeps the hashes of a game's events, and the cards that they showed its player.
   * @param {string} game
   * @param {Pick<Message, "events"> & Partial<Message>} message
   */
  keep(game, { events, restart, view }) {
    if (!events.length) return;
    const kept = this.#game(game);
    const live = view?.status === "waiting" || view?.status === "playing";
    const latestSeq = Number.parseInt(kept.latest ?? "0", 10);
    const again = events.find(({ seq }) => seq === latestSeq);
    const replaced = kept.latest && (again ? written(again) !== kept.latest : restart);
    if (restart || (live && (replaced || view.seq < latestSeq))) this.#withdraw(game, events);

    const hashes = new Set(kept.hashes);
    // A hash that the log no longer has is the evidence that it changed.
    if (kept.latest && replaced) hashes.add(kept.latest);
    for (const event of events) if (MILESTONES.includes(event.type)) hashes.add(written(event));
    const last = events[events.length - 1];
    if (restart || last.seq >= latestSeq) kept.latest = written(last);
    kept.live ||= live;
    if (view?.you && (view.status === "playing" || view.reveal)) {
      kept.player = view.seats[view.you.seat].player.id;
      this.#keepCards(game, events, view.you.seat);
    }
    this.#write(GAME + game, { ...kept, hashes: [...hashes] });
  }

  /**
   * Returns what is kept of a game, such as what `fero verify` takes as `--hash` and `--secret`.
   * @param {string} game
   * @param {string} [player] Whose secret, if not that of whoever last played it here.
   * @returns {Kept}
   */
  of(game, player) {
    const { hashes, latest, revealed, live, player: last } = this.#game(game);
    return {
      hashes: [...new Set([...hashes, ...(latest ? [latest] : [])])],
      secret: revealed[player ?? last ?? ""]?.secret,
      ...this.#seen(game),
      live,
      player: (player ?? last) || undefined,
    };
  }

  /**
   * Returns the games that the player has played on this storage, but for those marked as checked.
   * @param {string} player
   */
  unchecked(player) {
    const games = [...this.#storage.keys()].filter((key) => key.startsWith(GAME));
    return games.flatMap((key) => {
      const kept = this.#read(key);
      return kept.player === player && !kept.checked ? [key.slice(GAME.length)] : [];
    });
  }

  /** @param {string} game */
  markChecked(game) {
    const kept = this.#game(game);
    if (kept.player && !kept.checked) this.#write(GAME + game, { ...kept, checked: true });
  }

  /**
   * Returns a host's known keys, each with the game that brought it, or null if it was seen first.
   * @param {string} host
   * @returns {Record<string, string | null>}
   */
  hostKeys(host) {
    return this.#read(KEYS + host).keys ?? {};
  }

  /**
   * @param {string} host
   * @param {Record<string, string | null>} keys
   */
  keepHostKeys(host, keys) {
    this.#write(KEYS + host, { keys });
  }

  /**
   * @param {string} game
   * @param {Message["events"]} events
   * @param {number} seat
   */
  #keepCards(game, events, seat) {
    const fresh = events.flatMap((event) => {
      const shown = cardsShown(event, seat);
      return shown ? [{ hash: written(event), seat, shown }] : [];
    });
    if (!fresh.length) return;
    const seen = this.#seen(game);
    const cards = new Map([...seen.cards, ...fresh].map((one) => [JSON.stringify(one), one]));
    this.#write(SEEN + game, { ...seen, cards: [...cards.values()] });
  }

  /**
   * Notes that the log has gone back, so that it may lack whatever it has not just sent again.
   * @param {string} game
   * @param {Message["events"]} events
   */
  #withdraw(game, events) {
    const { hashes, cards } = this.of(game);
    const standing = new Set(events.map(written));
    const held = new Set([...hashes, ...cards.map(({ hash }) => hash)]);
    this.#write(SEEN + game, { cards, withdrawn: [...held].filter((one) => !standing.has(one)) });
  }

  /**
   * @param {string} game
   * @returns {Entry}
   */
  #game(game) {
    return { hashes: [], revealed: {}, live: false, ...this.#read(GAME + game) };
  }

  /**
   * These grow with a game, so they are apart from the entry that every move rewrites.
   * @param {string} game
   * @returns {Pick<Kept, "cards" | "withdrawn">}
   */
  #seen(game) {
    const { cards = [], withdrawn = [] } = this.#read(SEEN + game);
    return { cards, withdrawn };
  }

  /** @param {string} key */
  #read(key) {
    const stored = this.#storage.get(key) ?? "{}";
    try {
      return JSON.parse(stored) ?? {};
    } catch {
      return {}; // a damaged entry must not stop a game
    }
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
        const expires = [SECRET, GAME, SEEN].some((start) => old.startsWith(start));
        if (expires && now - this.#read(old).madeAt > KEPT_FOR) this.#storage.delete(old);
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

/**
 * Returns the cards that an event gives a seat: a deal's top card and hand, or its own draw.
 * @param {Record<string, any>} event
 * @param {number} seat
 */
export function cardsShown({ type, top, hand, cards, seat: drawer }, seat) {
  if (type === "round_dealt" && hand) return [top, ...hand].join(" ");
  return type === "cards_drawn" && drawer === seat && cards ? cards.join(" ") : "";
}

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
