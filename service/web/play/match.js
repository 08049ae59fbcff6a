// The game in play. Its controls are updated in place, so that they keep the focus.

import { fill, h } from "../core/dom.js";
import { t } from "../core/language.js";
import { absence } from "../endings/absence.js";
import { roundEnds } from "../endings/round-end.js";
import { actions } from "../moves/actions.js";
import { hand } from "../moves/hand.js";
import { hintSwitch } from "../moves/hints.js";
import { isMyTurn, prompt } from "../moves/prompt.js";
import { houseRules } from "../rules/house-rules.js";
import { announce, toast } from "../shell/notices.js";
import { asked } from "../table/middle.js";
import { tableView } from "../table/table.js";
import { challengeButton } from "./challenge.js";
import { menuButton } from "./menu.js";
import { showMotion } from "./motion.js";
import { history } from "./narration.js";

/** @import { Api } from "../core/types.js" */
/** @import { Event, Following, Stage } from "./following.js" */
/** @import { Pack } from "./pack.js" */

const MOST_UNDER = 5;

/**
 * @param {Following} game
 * @param {Pack} pack
 * @param {AbortSignal} signal
 * @param {HTMLElement} [aside] Something to keep in view, between the table and the hand.
 * @returns {Stage}
 */
export function match(game, pack, signal, aside) {
  const table = h("div", { class: "table" });
  const log = h("div", { class: "log" });
  const status = prompt(signal);
  const cards = hand(pack, drawControls);
  const buttons = actions(game, pack, cards);
  const hints = hintSwitch(drawControls);
  const own = h("div", { class: "own" }, cards.element, buttons.element);
  const bar = h("div", { class: "bar" }, status.element, hints, menuButton(game, pack, signal));
  const title = h("h1", { class: "unseen" }, t("play-game"));
  const absent = absence(game, signal);
  const notes = h("div", { class: "notes" }, absent.elements, buttons.heldNote);
  const rules = houseRules(game.view.rules, game.view.settings);
  const beside = h("div", { class: "aside" }, aside);
  const element = h("div", { class: "match" }, title, rules, table, log, notes, beside, bar, own);
  const showRoundEnds = roundEnds(game, signal);
  let wasMyTurn = false;

  function drawControls() {
    const { you, seats } = game.view;
    own.hidden = hints.hidden = !you || seats[you.seat].left;
    if (!you) return;
    cards.update(you);
    buttons.update(you);
  }

  /** @param {Event[]} newEvents */
  function update(newEvents) {
    const { view, recent } = game;
    const seatAction = (/** @type {Api["SeatView"]} */ seat) => challengeButton(game, seat);
    const places = cards.places();
    if (newEvents.some(({ type }) => type === "round_dealt" || type === "hands_passed"))
      cards.clear();
    fill(table, tableView(view, { seatAction, ...pileAfter(recent) }));
    fill(log, h("h2", null, t("play-history")), history(recent));
    status.update(view);
    absent.update();
    drawControls();
    showMotion(element, newEvents, view, places);

    showRoundEnds(newEvents);
    const falseAlarms = newEvents.filter(
      (event) => (event.type === "challenge_made" && !event.fault) || "for_challenge" in event,
    );
    if (falseAlarms.length) toast(falseAlarms.map(({ text }) => text).join(" "));

    const myTurn = isMyTurn(view);
    const dealt = newEvents.some(({ type }) => type === "round_dealt");
    if (view.round && myTurn && (dealt || !wasMyTurn))
      announce(`${t("play-your-turn")}. ${asked(view.round)}`);
    document.title = `${myTurn ? t("play-your-turn") : t("play-game")} · Fero`;
    wasMyTurn = myTurn;
  }

  return { element, update };
}

/**
 * Works out what shows on the pile: all of the last play, and the card that it had to follow.
 * @param {Event[]} events
 */
function pileAfter(events) {
  /** @type {Api["Card"][]} */
  let pile = [];
  /** @type {Api["CardsPlayed"] | undefined} */
  let last;
  for (const event of events) {
    if (event.type === "round_dealt") [pile, last] = [[event.top], undefined];
    if (event.type === "cards_played") [pile, last] = [[...pile, ...event.cards], event];
    if (event.type === "pile_shuffled") pile = pile.slice(-1);
  }
  const showing = Math.min(MOST_UNDER, Math.max(2, last?.cards.length ?? 0));
  return { under: pile.slice(0, -1).slice(-showing), laidBy: last?.seat };
}
