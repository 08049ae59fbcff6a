// The server's sentences for events: those worth telling, and the history that lists them.

import { cardChip } from "../cards/card.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { passesHands } from "../table/deeds.js";

/** @import { Api } from "../core/types.js" */
/** @import { Event } from "./following.js" */

const LINES = 24;
/** @type {Event["type"][]} */
const UNTOLD = [
  "game_created",
  "entropy_awaited",
  "entropy_revealed",
  "cards_cut",
  "player_readied",
];
const RULE_NUMBER = / \([A-Z]\d\)(?=\.)/g;

/**
 * Returns the events that a player would notice, without the rulebook's numbers in their sentences.
 * @param {Event[]} events
 */
export function worthTelling(events) {
  return events
    .filter(({ type }) => !UNTOLD.includes(type))
    .map((event) => ({ ...event, text: event.text?.replace(RULE_NUMBER, "") }));
}

/**
 * Returns what nobody may miss of the new events: hands passed on, and false alarms.
 * @param {Event[]} events
 * @param {Api["View"]} view
 */
export function headlines(events, { you }) {
  /** @param {Event} event */
  const isFalseAlarm = (event) => event.type === "challenge_made" && !event.fault;
  const lines = worthTelling(events).flatMap((event) => {
    if (passesHands(event)) return t("play-hands-pass");
    return isFalseAlarm(event) || "for_challenge" in event ? event.text : [];
  });
  if (
    you &&
    events.some((event) => isFalseAlarm(event) && "seat" in event && event.seat === you.seat)
  )
    lines.push(t("play-false-alarms-left", { count: you.challenges_left }));
  return lines.join(" ");
}

/**
 * Lists what has happened. A deal is told briefly, as the server's sentence spells out the hand.
 * @param {{ recent: Event[], view: Api["View"] }} game
 */
export function history({ recent, view }) {
  const told = worthTelling(recent).filter(({ type }) => type !== "player_joined");
  /** @param {Event} event */
  const words = (event) =>
    event.type === "round_dealt"
      ? t("play-dealt", { round: event.number, who: view.seats[event.dealer].player.name })
      : event.text;
  return h(
    "ol",
    { class: "history", "aria-label": t("play-history") },
    told.slice(-LINES).map((event) => h("li", null, chips(event), words(event))),
  );
}

/**
 * Draws the cards that an event's sentence is about, for the eye alone.
 * @param {Event} event
 */
function chips(event) {
  const cards = "top" in event ? [event.top] : "cards" in event && event.cards;
  return cards && h("span", { "aria-hidden": true }, cards.map(cardChip));
}
