// Names the moment that a player is in, for the prompt to put into words. It touches no page.

import { closingPlay } from "./offers.js";

/** @import { Api } from "../core/types.js" */
/** @import { Pack } from "../play/pack.js" */

/**
 * Returns what the player is to do, or null if that is nothing. Without hints it gives away nothing
 * about their cards, and leaves the call to their memory.
 * @param {Api["View"]} view
 * @param {Pack} pack
 * @param {boolean} hints
 */
export function moment({ round, you, paused }, pack, hints) {
  if (!round || !you || paused || round.break) return null;
  const { legal } = you;
  if (round.phase === "closing") return legal.accept ? "accept" : null;
  const mine = round.turn === you.seat;
  if (hints && you.owes_call && !(mine && round.deciding)) return "call";
  if (!mine) return null;

  const fitting = legal.cards?.map((card) => pack.facts[card]) ?? [];
  const { demand, penalty } = round;
  if (hints && closingPlay(you, pack)) return "close";
  if (round.deciding) return hints && !fitting.length ? "keep" : "decide";
  if (penalty) {
    const kind = legal.stand ? "stop" : "sevens";
    if (!hints) return kind;
    const passesOn = fitting.some(({ rank }) => rank === penalty.rank);
    const answer = passesOn ? "answer" : fitting.length ? "shield" : "serve";
    return /** @type {const} */ (`${kind}-${answer}`);
  }
  if (!you.hand.length) return "empty";
  if (hints && !fitting.length) return "draw";
  if (!demand.rank) return "suit";
  return demand.suit ? "follow" : "rank";
}
