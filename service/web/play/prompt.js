// The line that says whose turn it is, with the clock.

import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { clock } from "./clock.js";

/** @import { Api } from "../core/types.js" */

/**
 * @param {AbortSignal} signal
 * @param {{ warns?: boolean }} [options]
 */
export function prompt(signal, { warns = true } = {}) {
  const time = clock(signal);
  const text = h("span", { class: "awaited" });
  const element = h("p", { class: "prompt" }, time.element, text);

  /** @param {Api["View"]} view */
  function update(view) {
    const { round, you, paused, settings } = view;
    const mine = !paused && round?.turn === you?.seat;
    text.textContent = awaited(view);
    element.classList.toggle("mine", mine || Boolean(you?.legal.accept));
    element.classList.toggle("paused", paused);
    time.set(paused ? null : round?.deadline, {
      seconds: round?.phase === "closing" ? settings.closing_seconds : settings.turn_seconds,
      warn: warns && mine,
    });
  }

  return { element, update };
}

/** @param {Api["View"]} view */
function awaited({ round, you, seats, paused }) {
  if (paused || !round) return t("play-paused");
  if (round.turn === null) return t("play-closed");
  if (round.turn === you?.seat) return round.deciding ? t("play-lay-or-call") : t("play-your-turn");
  return t("play-turn-of", { who: seats[round.turn].player.name });
}
