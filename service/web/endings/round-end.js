// Shows how a round ended: the count of the hands, or a challenge's verdict.

import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { isPlaying, prompt } from "../moves/prompt.js";
import { worthTelling } from "../play/narration.js";
import { button, dialog } from "../shell/controls.js";
import { showError } from "../shell/notices.js";
import { caught } from "./caught.js";
import { count } from "./count.js";

/** @import { Api } from "../core/types.js" */
/** @import { Event, Following } from "../play/following.js" */

/**
 * Returns the last of the events to end a round, if any does.
 * @param {Event[]} events
 */
export function lastEnding(events) {
  return events.filter(endsRound).pop();
}

/** @param {Event} event */
function endsRound(event) {
  if (event.type === "challenge_made") return event.fault !== null;
  return event.type === "round_counted" || event.type === "player_left";
}

/**
 * Returns a function to call on each change, which shows how rounds end. Only the player closes the
 * dialog, and that says that they are ready (T6). An ending that comes meanwhile is added to it.
 * @param {Following} game
 * @param {AbortSignal} signal
 */
export function roundEnds(game, signal) {
  const status = prompt(signal, { warns: false });
  /** @type {HTMLElement | null} The endings in the dialog, while it is open. */
  let reading = null;
  /** @type {Event | undefined} */
  let shown;
  let telling = false;

  /** @param {Event} ending */
  async function show(ending) {
    shown = ending;
    const label = isPlaying(game.view) ? t("endings-play-on") : t("endings-watch-on");
    const told = roundEnd(ending, game.view);
    if (reading) return reading.append(h("h2", null, heading(ending)), told);
    reading = h("div", { class: "stack" }, told);
    const content = (/** @type {() => void} */ done) => {
      const onward = button(label, done, { class: "button primary", autofocus: true });
      return [reading, h("div", { class: "onward" }, status.element, onward)];
    };
    await dialog(heading(ending), content, signal);
    reading = null;
    await sayReady();
  }

  async function sayReady() {
    if (!shown || reading || telling || signal.aborted || !game.view.you?.legal.ready) return;
    telling = true;
    await game.send({ type: "ready" }).finally(() => (telling = false));
  }

  return (/** @type {Event[]} */ newEvents) => {
    // After a reload in the break, the ending is not new, but it is still to be read.
    const ending = lastEnding(game.view.you?.legal.ready ? game.recent : newEvents);
    status.update(game.view);
    (ending && ending !== shown ? show(ending) : sayReady()).catch(showError);
  };
}

/** @param {Event} event */
export function heading({ type }) {
  return type === "round_counted"
    ? t("endings-count")
    : type === "challenge_made"
      ? t("endings-caught")
      : t("endings-thrown-in");
}

/**
 * @param {Event} event
 * @param {Api["View"]} view
 */
export function roundEnd(event, view) {
  if (event.type === "round_counted") return count(event, view);
  if (event.type === "challenge_made") return caught(event, view);
  return h("p", { class: "gist" }, worthTelling([event])[0].text, " ", t("endings-dealt-again"));
}
