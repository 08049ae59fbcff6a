// The hashes, shuffles and signatures of docs/proof.md. Bytes are hex text, but for keys of HMACs.
// They never use WebCrypto, so a page on plain http runs the same code as any other.

import * as ed25519 from "../vendor/noble-ed25519/index.js";
import { hmac as keyed } from "../vendor/noble-hashes/hmac.js";
import { sha256 as digest, sha512 } from "../vendor/noble-hashes/sha2.js";
import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from "../vendor/noble-hashes/utils.js";

ed25519.hashes.sha512 = sha512;

export const DISPUTES_KEY = utf8ToBytes("fero/disputes");

/** @type {(key: Uint8Array, text: string) => Uint8Array} */
const hmac = (key, text) => keyed(digest, key, utf8ToBytes(text));

/** @type {(hex: string) => string} */
export const sha256 = (hex) => bytesToHex(digest(hexToBytes(hex)));

/** @type {(text: string) => string} */
export const sha256OfText = (text) => bytesToHex(digest(utf8ToBytes(text)));

/** @type {(seed: string) => Uint8Array} */
export const chainKey = (seed) => hmac(hexToBytes(seed), "fero/chain");

/** @type {(seed: string, entropy: string[]) => Uint8Array} */
export const shuffleKey = (seed, entropy) =>
  hmac(hexToBytes(seed), `fero/shuffle/${entropy.join(",")}`);

/**
 * Writes a value as compact JSON with sorted keys (RFC 8785).
 * @param {any} value
 * @returns {string}
 */
export function canonical(value) {
  if (Array.isArray(value)) return `[${value.map(canonical).join(",")}]`;
  if (value === null || typeof value !== "object") return JSON.stringify(value);
  const fields = Object.keys(value).sort();
  return `{${fields.map((name) => `${JSON.stringify(name)}:${canonical(value[name])}`).join(",")}}`;
}

/** @type {(one: unknown, other: unknown) => boolean} */
export const same = (one, other) => canonical(one) === canonical(other);

/**
 * Returns the hash of an event that follows the hash `previous`.
 * @param {Uint8Array} key
 * @param {string} previous
 * @param {object} body
 */
export function link(key, previous, body) {
  const message = concatBytes(hexToBytes(previous), utf8ToBytes(canonical(body)));
  return bytesToHex(keyed(digest, key, message));
}

/**
 * Whether the seal is a signature of the hash, by the key that it names.
 * @param {import("../types.js").Api["Seal"]} seal
 * @param {string} hash
 */
export function signs({ key_id, public_key, signature }, hash) {
  if (!/^[0-9a-f]{64}$/.test(public_key) || key_id !== sha256(public_key).slice(0, 16))
    return false;
  const [signed, message, key] = [signature, hash, public_key].map((hex) => hexToBytes(hex));
  return ed25519.verify(signed, message, key, { zip215: false });
}

/**
 * Returns the cards in the order that the key and the label give.
 * @param {Uint8Array} key
 * @param {string} label
 * @param {string[]} cards
 */
export function shuffle(key, label, cards) {
  const stream = words(key, label);
  const items = [...cards];
  for (let i = items.length - 1; i > 0; i--) {
    let word;
    do word = stream.next().value;
    while (word >= 2 ** 32 - (2 ** 32 % (i + 1)));
    const j = word % (i + 1);
    [items[i], items[j]] = [items[j], items[i]];
  }
  return items;
}

/**
 * @param {Uint8Array} key
 * @param {string} label
 * @returns {Generator<number, never>}
 */
function* words(key, label) {
  for (let n = 0; ; n++) {
    const { buffer, byteOffset, length } = hmac(key, `${label}/${n}`);
    const block = new DataView(buffer, byteOffset, length);
    for (let at = 0; at < length; at += 4) yield block.getUint32(at);
  }
}
