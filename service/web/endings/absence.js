// The notes at the table: warnings of time-outs (T2), the offer to put an absent player on a clock
// (T8), and why a rematch has dealt someone short.

import { h, setText } from "../core/dom.js";
import { t } from "../core/language.js";
import { serverNow } from "../core/server-time.js";
import { button } from "../shell/controls.js";
import { carried } from "./carry.js";

/** @import { Event, Following } from "../play/following.js" */

const DRAGS_AFTER = 30_000;

/**
 * @param {Following} game
 * @param {AbortSignal} signal
 */
export function absence(game, signal) {
  const warning = h("p", { class: "warning", role: "alert" });
  const offer = button("", start, { class: "button small", hidden: true });
  const carry = h("p", { class: "carry", hidden: true });
  let timer = 0;
  signal.addEventListener("abort", () => clearTimeout(timer));

  async function start() {
    const awaited = mayBeClocked(game);
    if (awaited) await game.send({ type: "start_clock", seat: awaited.seat });
  }

  function update() {
    setText(warning, warningFor(game.view));
    carry.textContent = hasMoved(game) ? "" : carried(game.view);
    carry.hidden = !carry.textContent;

    const [awaited, began] = [mayBeClocked(game), game.recent.filter(beginsTurn).pop()];
    clearTimeout(timer);
    offer.hidden = true;
    if (!awaited || !began) return;
    offer.textContent = t("endings-put-on-clock", { who: awaited.player.name });
    const left = Date.parse(began.at) + DRAGS_AFTER - serverNow();
    if (left > 0) timer = setTimeout(update, left);
    else offer.hidden = false;
  }

  return { elements: [warning, carry, offer], update };
}

/** @param {Following["view"]} view */
function warningFor({ you, seats }) {
  if (you?.timeouts_left) return t("endings-timed-out", { left: you.timeouts_left });
  return you && seats[you.seat].on_clock ? t("endings-you-are-on-clock") : "";
}

/**
 * Whether the player has laid or drawn lately. For a watcher, anyone's move counts.
 * @param {Following} game
 */
function hasMoved({ view: { you }, recent }) {
  return recent.some(
    (event) =>
      (event.type === "cards_played" || event.type === "cards_drawn") &&
      (!you || event.seat === you.seat),
  );
}

/**
 * Returns the seat that the player could put on a clock now, if there is one.
 * @param {Following} game
 */
function mayBeClocked({ view: { rules_version, round, paused, you, seats } }) {
  if (rules_version < 2 || !you || seats[you.seat].left) return null;
  if (!round || round.deadline || round.break || paused) return null;
  return seats.find(({ seat, level }) => seat === round.turn && seat !== you.seat && !level);
}

/** @param {Event} event */
function beginsTurn(event) {
  if (event.type === "cards_drawn") return !event.for_challenge;
  return [
    "round_dealt",
    "break_ended",
    "cards_played",
    "player_stood",
    "last_card_called",
    "game_resumed",
  ].includes(event.type);
}
