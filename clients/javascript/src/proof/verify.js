// Ties a sound record to the game that was played: to the host's keys, and to what a player kept.

import { cardsShown } from "../evidence.js";
import { check } from "./checks.js";
import { sha256 } from "./hashing.js";
import { checkRecord } from "./record.js";

/** @import { Given, Verified } from "../types.js" */
/** @import { Stored } from "./checks.js" */
/** @import { Seat } from "./seating.js" */

/**
 * Checks a record, and returns what was proved of it.
 * @param {any} record
 * @param {Given} [given]
 * @returns {Promise<Verified>}
 */
export async function verify(record, given = {}) {
  const { phase, seats, askedIn } = await checkRecord(record);
  /** @type {Record<string, Stored[]>} */
  const { events, rulings } = record;
  const { game = record.game, keys, secret } = given;
  check(game === record.game, `It is the record of ${record.game}, and not of ${game}`);

  const signers = [...new Set([record, ...rulings].map(({ seal }) => seal.public_key))];
  const stranger = keys && signers.find((signer) => !keys.includes(signer));
  check(!stranger, `It is signed by a key that is not the host's: ${stranger}`);

  const { kept, lost } = compare(events, given);
  const dealt = phase === "settled" ? seats : [];
  const commitment = secret && sha256(secret);
  const own = dealt.find(({ hash }) => hash && hash === commitment);
  check(own || !secret || !dealt.length || lost.length, "No seat committed to your secret");
  // A hash from the reveal on shows nothing: the host made it knowing the secret.
  const covered = kept.some((seq) => askedIn <= seq && seq < (own?.revealedIn ?? 0));
  return {
    rules: events[0].rules,
    arranged: Boolean(events[0].settings.practice?.decks?.length),
    signers,
    seats: dealt.map((seat) => ({ player: seat.player, entropy: partInDeal(seat) })),
    ownSeat: own ? dealt.indexOf(own) : null,
    dealCovered: covered && !lost.length,
    kept,
    lost,
  };
}

/**
 * Finds the events behind what was kept. One may be gone only if the host owned up to a loss.
 * @param {Stored[]} events
 * @param {Given} given
 */
function compare(events, { hashes = [], cards = [], withdrawn = [] }) {
  const lastLoss = events.filter(({ type }) => type === "history_lost").pop()?.seq ?? 0;
  const [kept, lost] = [new Set(), new Set()];
  /** @param {string} written */
  const find = (written) => {
    const [number, hash] = written.split(":");
    const seq = Number(number);
    const event = events[seq - 1]?.hash === hash ? events[seq - 1] : null;
    const admitted = seq <= lastLoss || withdrawn.includes(written);
    check(event || admitted, `Event ${seq}: it does not have the hash that you kept, ${hash}`);
    (event ? kept : lost).add(seq);
    return event;
  };
  hashes.forEach(find);
  for (const { hash, seat, shown } of cards) {
    const event = find(hash);
    const recorded = event && cardsShown({ ...event, hand: event.hands?.[seat] }, seat);
    check(!event || recorded === shown, `Event ${event?.seq}: you were shown ${shown}`);
  }
  /** @param {Set<number>} seqs */
  const sorted = (seqs) => [...seqs].sort((a, b) => a - b);
  return { kept: sorted(kept), lost: sorted(lost) };
}

/**
 * @param {Seat} seat
 * @returns {Verified["seats"][number]["entropy"]}
 */
function partInDeal({ hash, entropy, revealedIn }) {
  if (entropy) return revealedIn ? "in the deal" : "sent openly";
  return hash ? "withheld" : "none";
}
