// Checks finished games. The cryptography is loaded only once there is a record to check.

import { Unsound } from "./errors.js";

/** @import { Client } from "./client.js" */
/** @import { Given, Proof, Verified } from "./types.js" */

/**
 * Checks a record offline, and returns what was proved. Throws `Unsound` if it fails, and
 * `UnknownRecord` if it is of a kind that this library cannot judge.
 * @param {unknown} record
 * @param {Given} [given] What ties it to the game that you played.
 * @returns {Promise<Verified>}
 */
export async function verifyRecord(record, given) {
  return (await import("./proof/verify.js")).verify(record, given);
}

/**
 * Fetches a finished game's record, and checks it against all that the client has kept.
 * An `Unsound` that it throws has the `record` and the `evidence`.
 * @param {Client} client
 * @param {string} game
 * @param {{ player?: string, share?: string, signal?: AbortSignal }} [options] `player` is whose
 *   secret to look for, if several have played the game on this storage.
 * @returns {Promise<Proof>}
 */
export async function verifyGame(client, game, { player, share, signal } = {}) {
  const asked = { path: { game }, query: { share }, signal };
  const record = await client.get("/v1/games/{game}/record", asked);
  // Asked after the record, so that the list has a key that is only a moment old.
  const listed = await noteHostKeys(client, signal);
  const known = client.evidence.hostKeys(client.http.url);
  const keys = [...new Set([...Object.keys(known), ...listed.map((key) => key.public_key)])];
  const evidence = { ...client.evidence.of(game, player), game, keys };
  const verified = await verifyRecord(record, evidence).catch((error) => {
    throw error instanceof Unsound ? Object.assign(error, { record, evidence }) : error;
  });

  const { signers } = verified;
  for (const { public_key, vouched } of listed)
    if (vouched && signers.includes(public_key) && !(public_key in known)) known[public_key] = game;
  client.evidence.keepHostKeys(client.http.url, known);
  const changed = signers.some((signer) => known[signer] === game) ? "changed" : "known";
  const key = signers.every((signer) => signer in known) ? changed : "unvouched";
  return { ...verified, key, record, evidence };
}

/**
 * Returns the host's keys. The first time, it keeps those that the host vouches for.
 * @param {Client} client
 * @param {AbortSignal} [signal]
 */
export async function noteHostKeys(client, signal) {
  const { evidence, http } = client;
  const { items } = await client.get("/v1/keys", { signal });
  const vouched = items.filter((key) => key.vouched).map((key) => [key.public_key, null]);
  if (!Object.keys(evidence.hostKeys(http.url)).length)
    evidence.keepHostKeys(http.url, Object.fromEntries(vouched));
  return items;
}
