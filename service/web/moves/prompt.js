// The line that says whom the table waits for, and what you are to do, with the clock.

import { suitName } from "../cards/names.js";
import { fill, h, stylesheet } from "../core/dom.js";
import { series, t } from "../core/language.js";
import { clock } from "../play/clock.js";
import { onHintsChange, wantsHints } from "./hints.js";
import { moment } from "./moment.js";

/** @import { Api } from "../core/types.js" */
/** @import { Pack } from "../play/pack.js" */

stylesheet("/web/moves/prompt.css");

/** The letters that a line holds on the narrowest phone. */
const LONGEST_LINE = 37;

/**
 * @param {AbortSignal} signal
 * @param {{ warns?: boolean, pack?: Pack }} [options] With `pack`, it also says what to do.
 */
export function prompt(signal, { warns = true, pack } = {}) {
  const time = clock(signal);
  const text = h("span", { class: "awaited" });
  const element = h("p", { class: "prompt" }, time.element, text);
  /** @type {Api["View"] | undefined} */
  let shown;
  onHintsChange(() => shown && update(shown), signal);

  /** @param {Api["View"]} view */
  function update(view) {
    const { round, paused, settings } = view;
    const mine = isMyTurn(view);
    const advice = pack && instruction(view, pack);
    shown = view;
    fill(text, h("b", null, awaited(view)), advice && [" ", h("span", null, advice)]);
    element.classList.toggle("mine", mine || Boolean(advice));
    element.classList.toggle("long", (advice?.length ?? 0) > LONGEST_LINE);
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
export function isPlaying({ you, seats }) {
  return you ? !seats[you.seat].left : false;
}

/** @param {Api["View"]} view */
export function isMyTurn({ round, you, paused }) {
  return !paused && !round?.break && round?.turn === you?.seat;
}

/**
 * Returns what the player is to do, as a sentence, or null.
 * @param {Api["View"]} view
 * @param {Pack} pack
 */
export function instruction(view, pack) {
  const now = moment(view, pack, wantsHints());
  if (!now || !view.round) return null;
  const { demand, penalty } = view.round;
  const variables = {
    suit: demand.suit ? suitName(demand.suit) : "",
    rank: demand.rank ? t(`moves-rank-${demand.rank}`) : "",
    by: penalty?.rank === "8" ? "eight" : "ace",
    count: penalty?.cards ?? 0,
  };
  return t(`moves-prompt-${now}`, variables);
}

/** @param {Api["View"]} view */
function awaited({ round, you, seats, paused }) {
  if (paused || !round) return t("moves-paused");
  if (round.break) {
    const others = round.break.seats.filter((seat) => seat !== you?.seat);
    const who = series(others.map((seat) => seats[seat].player.name));
    return who ? t("moves-still-reading", { who, count: others.length }) : t("moves-others-ready");
  }
  if (round.turn === null) {
    if (round.closer === null || round.closer === you?.seat) return t("moves-you-closed");
    return t("moves-closed-by", { who: seats[round.closer].player.name });
  }
  if (round.turn === you?.seat) return t("moves-your-turn");
  const who = seats[round.turn].player.name;
  return round.deciding ? t("moves-deciding", { who }) : t("moves-turn-of", { who });
}
