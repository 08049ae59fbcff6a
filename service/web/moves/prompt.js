// The line that says whose turn it is, or who is still reading the count, with the clock.

import { h } from "../core/dom.js";
import { series, t } from "../core/language.js";
import { clock } from "../play/clock.js";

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
    const mine = isMyTurn(view);
    text.textContent = awaited(view);
    element.classList.toggle("mine", mine || Boolean(you?.legal.accept));
    element.classList.toggle("paused", paused);
    const seconds = round?.phase === "closing" ? settings.closing_seconds : settings.turn_seconds;
    time.set(paused ? null : (round?.break?.until ?? round?.deadline), {
      seconds: round?.break ? settings.break_seconds : seconds,
      warn: warns && mine,
    });
  }

  return { element, update };
}

/** @param {Api["View"]} view */
export function isMyTurn({ round, you, paused }) {
  return !paused && !round?.break && round?.turn === you?.seat;
}

/** @param {Api["View"]} view */
function awaited({ round, you, seats, paused }) {
  if (paused || !round) return t("moves-paused");
  if (round.break) {
    const others = round.break.seats.filter((seat) => seat !== you?.seat);
    const who = series(others.map((seat) => seats[seat].player.name));
    return who ? t("moves-still-reading", { who, count: others.length }) : t("moves-others-ready");
  }
  if (round.turn === null) return t("moves-closed");
  if (round.turn === you?.seat)
    return round.deciding ? t("moves-lay-or-call") : t("play-your-turn");
  return t("moves-turn-of", { who: seats[round.turn].player.name });
}
