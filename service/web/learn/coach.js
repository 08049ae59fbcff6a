// The coach: says what to do at each step of the lesson, and points at the thing to tap.
// It takes the place of the table's prompt, which would offer moves that the lesson does not.

import { fill, h } from "../core/dom.js";
import { t } from "../core/language.js";
import { reopen } from "../core/router.js";
import { settling } from "../play/taps.js";
import { button } from "../shell/controls.js";
import { CHEAT, stepOf, TOPICS } from "./lesson.js";
import { pointer } from "./pointer.js";

/** @import { Command } from "../play/following.js" */
/** @import { GuidedGame } from "./guided-game.js" */
/** @import { Step, Topic } from "./lesson.js" */

const CORRECTION_LASTS = 4000;

/**
 * @param {GuidedGame} game
 * @param {AbortSignal} signal
 * @param {() => unknown} skip
 */
export function coach(game, signal, skip) {
  const words = h("p", { role: "status" });
  const bar = h("progress", { max: TOPICS.length, "aria-label": t("learn-progress") });
  const onward = button(t("learn-got-it"), carryOn, {
    class: "button small primary",
    "data-key": "onward",
  });
  const leave = button("×", skip, {
    class: "skip",
    title: t("learn-skip"),
    "aria-label": t("learn-skip"),
  });
  const arrow = pointer(target, signal);
  const props = { class: "coach", "aria-label": t("learn-guided-game") };
  const element = h("aside", props, words, onward, leave, bar);
  /** @type {Set<Topic>} Those whose preface has been read. */
  const read = new Set();
  /** @type {Step | null} */
  let step = null;
  let correcting = 0;

  /** Returns what is still to be said of the score, as each round begins. */
  function preface() {
    if (!step?.move || read.has(step.topic)) return null;
    const who = game.view.seats[CHEAT].player.name;
    if (step.topic === "suit") return t("learn-score", { who });
    return step.topic === "unter" ? t("learn-after-count", { who }) : null;
  }

  function instruction() {
    if (!step) return t("learn-lost");
    const { topic, move } = step;
    if (move?.type === "call") return t("learn-call");
    if (topic === "challenge")
      return t("learn-challenge", { who: game.view.seats[CHEAT].player.name });
    return move ? t(`learn-do-${topic}`) : t(`learn-then-${topic}`);
  }

  function carryOn() {
    if (!step) return reopen();
    read.add(step.topic);
    settling(leave);
    update();
  }

  function target() {
    const dialog = document.querySelector("dialog");
    if (dialog) {
      const rank = step?.move?.type === "play" && step.move.rank;
      return dialog.querySelector(`.naming [data-key="${rank}"]`);
    }
    if (!onward.hidden) return onward;
    return step?.move ? nextTap(step.move, step.topic === "last-card") : null;
  }

  /**
   * @param {string} text
   * @param {"telling" | "asking" | "correcting"} tone
   */
  function say(text, tone) {
    clearTimeout(correcting);
    if (words.textContent !== text) fill(words, h("span", null, text));
    element.className = `coach ${tone}`;
  }

  /** @param {string} word */
  function correct(word) {
    say(word, "correcting");
    correcting = setTimeout(update, CORRECTION_LASTS);
  }

  function update() {
    step = stepOf(game.view);
    say(preface() ?? instruction(), step?.move && !preface() ? "asking" : "telling");
    onward.hidden = Boolean(step) && !preface();
    leave.hidden = !onward.hidden;
    bar.value = step ? step.number - Number(Boolean(step.move)) : 0;
  }

  game.onWrongMove = correct;
  return { element, arrow, update };
}

/**
 * Returns the control to tap next to make the move: first its cards, and then its button.
 * @param {Command} move
 * @param {boolean} calls Whether the play leaves one card, and so goes with a call.
 */
function nextTap(move, calls) {
  /** @param {string} key */
  const control = (key) => document.querySelector(`.match [data-key="${key}"]`);
  if (move.type === "challenge") return control(`challenge-${move.seat}`);
  if (move.type === "draw" || move.type === "call") return control(move.type);
  if (move.type === "stand") return control("draw");
  /** @type {string[]} */
  const cards = move.type === "play" ? move.cards : [];
  const held = [...document.querySelectorAll(".hand [data-key]")];
  /** @param {Element} card */
  const isWanted = (card) => cards.includes(card.getAttribute("data-key") ?? "");
  /** @param {Element} card */
  const isChosen = (card) => card.getAttribute("aria-pressed") === "true";
  return (
    held.find((card) => isWanted(card) && !isChosen(card)) ??
    held.find((card) => !isWanted(card) && isChosen(card)) ??
    control(calls ? "call" : "main")
  );
}
