// Events in words: with small cards for the eye, and spelt out for a screen reader.

import { cardChip } from "../cards/card.js";
import { cardName, rankName, suitName } from "../cards/names.js";
import { h } from "../core/dom.js";
import { told } from "./told.js";
import { w } from "./words.js";

/** @import { Api } from "../core/types.js" */
/** @import { Event } from "./following.js" */
/** @typedef {{ text: string, cards?: Api["Card"][], ending?: string | null }} Line */

const LINES = 24;

/**
 * Empty for an event that is not worth a word.
 * @param {Event} event
 * @param {Api["View"]} view
 */
export function spoken(event, view) {
  const { text = "", cards = [], ending } = line(event, view) ?? {};
  return [text, cards.map(cardName).join(", "), ending].filter(Boolean).join(" ");
}

/**
 * @param {Event[]} events
 * @param {Api["View"]} view
 */
export function history(events, view) {
  // Seats are renumbered until the start, so nothing from before it is told again.
  const lines = events.flatMap(
    (event) => (event.type !== "player_joined" && line(event, view)) || [],
  );
  return h(
    "ol",
    { class: "history", "aria-label": w.history },
    lines
      .slice(-LINES)
      .map(({ text, cards = [], ending }) =>
        h("li", null, text, " ", cards.map(cardChip), " ", ending),
      ),
  );
}

/**
 * @param {Event} event
 * @param {Api["View"]} view
 * @returns {Line | undefined}
 */
function line(event, { seats }) {
  const name = (/** @type {number} */ seat) => seats[seat]?.player.name ?? "";
  const who = "seat" in event ? name(event.seat) : "";
  const ending = "timeout" in event && event.timeout ? told.timeRanOut : null;
  switch (event.type) {
    case "player_joined":
      return { text: told.joins(who) };
    case "round_dealt": {
      const toMatch = event.shown && told.toMatch(cardName(event.shown));
      return { text: told.deals(name(event.dealer)), cards: [event.top], ending: toMatch };
    }
    case "cards_played": {
      const named = event.suit ? suitName(event.suit) : event.rank && rankName(event.rank);
      return { text: told.lays(who), cards: event.cards, ending: named && told.names(named) };
    }
    case "cards_drawn":
      return { text: told.draws(who, event.count), cards: event.cards, ending };
    case "player_stood":
      return { text: told.stands(who), ending };
    case "last_card_called":
      return { text: told.calls(who), ending };
    case "close_accepted":
      return { text: told.accepts(who) };
    case "player_left":
      return { text: told.leaves(who), ending };
    case "challenge_made":
      return event.fault
        ? { text: told.catches(who, name(event.against), told.faults[event.fault]) }
        : { text: told.falseAlarm(who, name(event.against)) };
    case "round_counted": {
      const losses = event.lost.flatMap((lost, seat) => (lost ? told.loses(name(seat), lost) : []));
      return { text: losses.join(" ") };
    }
    case "hands_passed":
    case "pile_shuffled":
    case "clock_restarted":
    case "time_added":
    case "game_paused":
    case "game_resumed":
    case "referee_looked":
    case "game_finished":
      return { text: told[event.type] };
  }
}
