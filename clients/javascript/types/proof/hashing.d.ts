/**
 * Writes a value as compact JSON with sorted keys (RFC 8785).
 * @param {any} value
 * @returns {string}
 */
export function canonical(value: any): string;
/**
 * Returns the hash of an event that follows the hash `previous`.
 * @param {Uint8Array} key
 * @param {string} previous
 * @param {object} body
 */
export function link(key: Uint8Array, previous: string, body: object): string;
/**
 * Whether the seal is a signature of the hash, by the key that it names.
 * @param {import("../types.js").Api["Seal"]} seal
 * @param {string} hash
 */
export function signs({ key_id, public_key, signature }: import("../types.js").Api["Seal"], hash: string): boolean;
/**
 * Returns the cards in the order that the key and the label give.
 * @param {Uint8Array} key
 * @param {string} label
 * @param {string[]} cards
 */
export function shuffle(key: Uint8Array, label: string, cards: string[]): string[];
export const DISPUTES_KEY: Uint8Array<ArrayBuffer>;
/** @type {(hex: string) => string} */
export const sha256: (hex: string) => string;
/** @type {(text: string) => string} */
export const sha256OfText: (text: string) => string;
/** @type {(seed: string) => Uint8Array} */
export const chainKey: (seed: string) => Uint8Array;
/** @type {(seed: string, entropy: string[]) => Uint8Array} */
export const shuffleKey: (seed: string, entropy: string[]) => Uint8Array;
/** @type {(one: unknown, other: unknown) => boolean} */
export const same: (one: unknown, other: unknown) => boolean;
