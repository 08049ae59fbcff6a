// What each player last did, for their seat to say. It goes only by what the whole table saw.

import { t } from "../core/language.js";

/** @import { Api } from "../core/types.js" */
/** @typedef {Api["Message"]["events"][number]} Event */
/** @typedef {{ words: string, fresh: boolean }} Deed */

/**
 * Returns each seat's last deed in this round, and the seat that last laid or drew.
 * @param {readonly Event[]} events
 */
export function lastDeeds(events) {
  /** @type {Map<number, Deed>} */
  const deeds = new Map();
  /** @type {number | undefined} */
  let mover;
  for (const [n, event] of events.entries()) {
    if (event.type === "round_dealt") {
      deeds.clear();
      mover = undefined;
    }
    if (!("seat" in event) || typeof event.seat !== "number") continue;
    const words = wordsFor(event);
    if (words !== null) deeds.set(event.seat, { words, fresh: n === events.length - 1 });
    if (event.type === "cards_played" || (event.type === "cards_drawn" && !event.for_challenge))
      mover = event.seat;
  }
  return { deeds, mover };
}

/**
 * Whether Fero has brought the seat a new hand since it last took a turn.
 * @param {readonly Event[]} events
 * @param {number} seat
 */
export function wasPassedHand(events, seat) {
  const turns = ["cards_played", "cards_drawn", "player_stood"];
  const last = events
    .filter(
      (event) =>
        ["round_dealt", "hands_passed"].includes(event.type) ||
        (turns.includes(event.type) && "seat" in event && event.seat === seat),
    )
    .pop();
  return last ? passesHands(last) : false;
}

/**
 * Whether the event is Fero's being laid alone (C7) or turned up (D4).
 * @param {Event} event
 */
export function passesHands(event) {
  return event.type === "hands_passed" || (event.type === "round_dealt" && event.top === "fero");
}

/**
 * Returns "" for a deed that shows elsewhere on the table, and null for an event that is no deed.
 * @param {Event} event
 */
function wordsFor(event) {
  switch (event.type) {
    case "cards_drawn":
      return event.timeout ? t("table-timed-out") : t("table-drew", { count: event.count });
    case "player_stood":
      return event.timeout ? t("table-timed-out") : t("table-stood");
    case "cards_played":
    case "last_card_called":
      return "";
    default:
      return null;
  }
}
