// The player's part in a fair deal (D8): a secret's hash on sitting down, and then the secret.
// Every request for a seat has a new secret, kept under its hash. The log says which one counts.

import { api, Problem } from "./api.js";

/** @import { Api } from "./types.js" */

const PREFIX = "fero.entropy.";
const KEPT_FOR = 30 * 86_400_000;

/** @type {Set<string>} The games for which this tab is revealing. */
const revealing = new Set();

/** Makes and stores a secret. Returns the field that commits a request for a seat to it. */
export async function commitment() {
  forgetOld();
  const secret = crypto.getRandomValues(new Uint8Array(32));
  const entropy_hash = hex(await sha256(secret));
  const kept = { entropy: hex(secret), madeAt: Date.now() };
  localStorage.setItem(PREFIX + entropy_hash, JSON.stringify(kept));
  return { entropy_hash };
}

/**
 * Reveals the player's secret, if the view asks for it and this browser has it.
 * @param {Api["View"]} view
 */
export async function revealIfAsked({ id, you, seats, reveal }) {
  if (!you || !reveal?.seats.includes(you.seat) || revealing.has(id)) return;
  revealing.add(id);
  try {
    const path = { game: id };
    const { items } = await api.get("/v1/games/{game}/events", { path });
    const joined = items
      .filter((event) => event.type === "player_joined")
      .findLast(({ player }) => player === seats[you.seat].player.id);
    const key = PREFIX + joined?.entropy_hash;
    const { entropy } = stored(key);
    if (entropy) await api.post("/v1/games/{game}/reveal", { path, body: { entropy } });
    localStorage.removeItem(key);
  } catch (error) {
    const tooLate = error instanceof Problem && error.code === "wrong_phase";
    if (!tooLate) throw error;
  } finally {
    revealing.delete(id);
  }
}

function forgetOld() {
  for (const key of Object.keys(localStorage)) {
    if (key.startsWith(PREFIX) && Date.now() - (stored(key).madeAt ?? 0) > KEPT_FOR)
      localStorage.removeItem(key);
  }
}

/**
 * @param {string} key
 * @returns {{ entropy?: string, madeAt?: number }}
 */
function stored(key) {
  return JSON.parse(localStorage.getItem(key) ?? "{}");
}

/**
 * Hashes with WebCrypto or, on plain http where there is none, with a library.
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
async function sha256(bytes) {
  if (crypto.subtle) return new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return (await import("../vendor/noble-hashes/sha2.js")).sha256(bytes);
}

/** @param {Uint8Array} bytes */
function hex(bytes) {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
