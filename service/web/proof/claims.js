// What may honestly be said of a sound record.

/** @import { Proof } from "../../client/types.js" */

/**
 * Names the strongest claim that a proof bears out.
 * @param {Proof} proof
 */
export function claimOf({ rules, arranged, seats, dealCovered, lost, evidence }) {
  if (lost.length) return "lost";
  if (!seats.length) return "undealt";
  if (arranged) return "arranged";
  if (rules === 1) return "old-rules";
  if (dealCovered) return seats.some(({ entropy }) => entropy === "withheld") ? "nearly" : "fair";
  if (!evidence.live) return "unseen";
  const own = seats.find(({ player }) => player === evidence.player);
  return own?.entropy === "withheld" ? "withheld" : "watched";
}
