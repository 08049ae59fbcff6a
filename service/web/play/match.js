// The game in play. Its controls are updated in place, so that they keep the focus.

import { fill, h, setTitle, stylesheet, svg } from "../core/dom.js";
import { t } from "../core/language.js";
import { disputeBar } from "../disputes/at-table.js";
import { absence } from "../endings/absence.js";
import { roundEnds } from "../endings/round-end.js";
import { actions } from "../moves/actions.js";
import { hand } from "../moves/hand.js";
import { hintSwitch } from "../moves/hints.js";
import { instruction, isMyTurn, isPlaying, prompt } from "../moves/prompt.js";
import { houseRules } from "../rules/house-rules.js";
import { button, dialog } from "../shell/controls.js";
import { announce, toast } from "../shell/notices.js";
import { tableView } from "../table/table.js";
import { challengeButton } from "./challenge.js";
import { clockRing } from "./clock.js";
import { fitToScreen } from "./fit.js";
import { showMotion } from "./motion.js";
import { headlines, history } from "./narration.js";
import { scoreboard } from "./scoreboard.js";
import { sound, soundEvents } from "./sound.js";

/** @import { Api } from "../core/types.js" */
/** @import { Event, Following, Stage } from "./following.js" */
/** @import { Pack } from "./pack.js" */

stylesheet("/web/play/match.css");
stylesheet("/web/play/menu.css");
stylesheet("/web/play/screens.css");
stylesheet("/web/endings/endings.css");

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
  const openHistory = h("button", {
    type: "button",
    tabindex: -1, // the menu has it too
    "aria-label": t("play-history"),
    onclick: () => dialog(t("play-history"), () => [history(game)], signal),
  });
  const status = prompt(signal, { pack });
  const cards = hand(pack, drawControls);
  const buttons = actions(game, pack, cards);
  const hints = hintSwitch(drawControls);
  const absent = absence(game, signal);
  const scores = scoreboard(game, signal);
  const ring = clockRing(signal);
  const own = h("div", { class: "own" }, cards.element, buttons.element);
  const head = h("div", { class: "head" }, scores.element, menuButton(game, pack, signal));
  const disputes = disputeBar(game, signal);
  const rules = houseRules(game.view.rules, game.view.settings);
  const notices = h("div", { class: "notices" }, rules, disputes.element);
  const notes = h("div", { class: "notes" }, absent.elements, buttons.heldNote);
  const beside = h("div", { class: "aside" }, notes, aside);
  const foot = h(
    "div",
    { class: game.view.you ? "foot" : "foot seatless" },
    status.element,
    game.view.you ? own : watching(),
  );
  const element = h("div", { class: "match" }, h("h1", { class: "unseen" }, t("play-game")), [
    head,
    notices,
    table,
    h("div", { class: "switches" }, hints),
    log,
    beside,
    foot,
  ]);
  const fit = fitToScreen(element, disputes.element, [beside, foot], signal);
  const showRoundEnds = roundEnds(game, signal);
  let wasMyTurn = false;

  function drawControls() {
    const { you } = game.view;
    own.hidden = hints.hidden = !isPlaying(game.view);
    if (!you) return;
    cards.update(you);
    buttons.update(you);
  }

  function drawTable() {
    const { view, recent } = game;
    const { round, paused, settings } = view;
    ring.set(paused || round?.break ? null : round?.deadline, { seconds: settings.turn_seconds });
    fill(
      table,
      tableView(view, {
        ...pileAfter(recent),
        events: recent,
        clock: ring.element,
        seatAction: (seat) => challengeButton(game, seat),
        taps: isPlaying(view) ? buttons : {},
      }),
    );
  }

  /** @param {Event[]} newEvents */
  function update(newEvents) {
    const { view } = game;
    const places = cards.places();
    const dealt = newEvents.some(({ type }) => type === "round_dealt");
    if (dealt || newEvents.some(({ type }) => type === "hands_passed")) cards.clear();
    drawTable();
    fill(log, h("h2", null, t("play-history")), history(game), openHistory);
    status.update(view);
    absent.update();
    scores.update();
    disputes.update(newEvents);
    drawControls();
    fit({ afresh: dealt });
    showMotion(element, newEvents, view, places);
    soundEvents(newEvents);

    showRoundEnds(newEvents);
    const news = headlines(newEvents, view);
    if (news) toast(news);

    const myTurn = isMyTurn(view);
    if (view.round && myTurn && (dealt || !wasMyTurn)) {
      announce(`${t("play-your-turn")}. ${instruction(view, pack)}.`);
      sound("turn");
    }
    setTitle(myTurn ? t("play-your-turn") : t("play-game"));
    wasMyTurn = myTurn;
  }

  return { element, update };
}

/**
 * @param {Following} game
 * @param {Pack} pack
 * @param {AbortSignal} signal
 */
function menuButton(game, pack, signal) {
  const open = async () => (await import("./menu.js")).openMenu(game, pack, signal);
  const bars = svg("path", { d: "M3 5h14M3 10h14M3 15h14" });
  const icon = svg("svg", { viewBox: "0 0 20 20", "aria-hidden": true }, bars);
  const props = { class: "table-menu", "aria-label": t("play-menu"), "aria-haspopup": "dialog" };
  return button(icon, open, props);
}

function watching() {
  return h(
    "p",
    { class: "watching" },
    h("b", null, t("play-watching")),
    t("play-watching-explained"),
  );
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
