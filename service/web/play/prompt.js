// Who the table is waiting for, and for how long.

import { h } from "../core/dom.js";
import { clock } from "./clock.js";
import { w } from "./words.js";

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
  if (paused || !round) return w.paused;
  if (round.turn === null) return w.closed;
  if (round.turn === you?.seat) return round.deciding ? w.layOrCall : w.yourTurn;
  return w.turnOf(seats[round.turn].player.name);
}
