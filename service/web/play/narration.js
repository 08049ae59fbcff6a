// Events in words: with small cards for the eye, and spelt out for a screen reader.

import { cardChip } from "../cards/card.js";
import { cardName, rankName, suitName } from "../cards/names.js";
import { h } from "../core/dom.js";
import { series, t } from "../core/language.js";

/** @import { Api } from "../core/types.js" */
/** @import { Event } from "./following.js" */
/** @typedef {{ text: string, cards?: Api["Card"][], ending?: string | null }} Line */

const LINES = 24;

/**
 * Returns an event as text for a screen reader, or "" if it is not narrated.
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
  // Seats are renumbered until the start, so a join could name the wrong player.
  const lines = events.flatMap(
    (event) => (event.type !== "player_joined" && line(event, view)) || [],
  );
  return h(
    "ol",
    { class: "history", "aria-label": t("play-history") },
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
  const ending = "timeout" in event && event.timeout ? t("narration-time-ran-out") : null;
  switch (event.type) {
    case "player_joined":
      return { text: t("narration-joins", { who }) };
    case "round_dealt": {
      const toMatch = event.shown && t("narration-to-match", { card: cardName(event.shown) });
      return {
        text: t("narration-deals", { who: name(event.dealer) }),
        cards: [event.top],
        ending: toMatch,
      };
    }
    case "cards_played": {
      const named = event.suit ? suitName(event.suit) : event.rank && rankName(event.rank);
      return {
        text: t("narration-lays", { who }),
        cards: event.cards,
        ending: named && t("narration-names", { what: named }),
      };
    }
    case "cards_drawn":
      return {
        text: event.for_challenge
          ? t("narration-pays", { who })
          : t("narration-draws", { who, count: event.count }),
        cards: event.cards,
        ending,
      };
    case "player_stood":
      return { text: t("narration-stands", { who }), ending };
    case "last_card_called":
      return { text: t("narration-calls", { who }), ending };
    case "close_accepted":
      return { text: t("narration-accepts", { who }) };
    case "player_left":
      return { text: t("narration-leaves", { who }), ending };
    case "clock_started":
      return { text: t("narration-starts-clock", { who, whom: name(event.against) }) };
    case "entropy_withheld":
      return { text: t("narration-withheld", { who: series(event.seats.map(name)) }) };
    case "challenge_made":
      return event.fault
        ? {
            text: t("narration-catches", {
              who,
              whom: name(event.against),
              fault: t(`narration-fault-${event.fault}`),
            }),
          }
        : { text: t("narration-false-alarm", { who, whom: name(event.against) }) };
    case "round_counted": {
      const losses = event.lost.flatMap((lost, seat) =>
        lost ? t("narration-loses", { who: name(seat), count: lost }) : [],
      );
      return { text: losses.join(" ") };
    }
    case "entropy_awaited":
    case "break_ended":
    case "hands_passed":
    case "pile_shuffled":
    case "clock_restarted":
    case "time_added":
    case "game_paused":
    case "game_resumed":
    case "referee_looked":
    case "game_finished":
      return { text: t(`narration-event-${event.type}`) };
  }
}
