// Runs a bot, which is one function from a view to a move.

import { mayPass, Refused } from "./errors.js";
import { newKey } from "./evidence.js";
import { retryAfter } from "./retries.js";
import { sleep } from "./waiting.js";

/** @import { Game } from "./game.js" */
/** @import { Api, Bot, Move, View } from "./types.js" */

/** The statuses that say that a command is wrong, and not that the player or the server is. */
const WRONG_COMMAND = [400, 409, 422];

/**
 * Has a bot play a game to its end, and returns the last view.
 * @param {Game} game
 * @param {Bot} bot
 * @param {{ signal?: AbortSignal }} [options]
 * @returns {Promise<View>}
 */
export async function play(game, bot, { signal } = {}) {
  if (!game.view.you)
    throw new TypeError(`A bot needs a seat in ${game.id}, and a token with the scope \`play\`.`);
  let answered = 0;
  for await (const { view, restart } of game.follow({ plays: true, signal })) {
    if (restart) answered = 0;
    if (!view.you) break;
    if (view.seq < answered || game.behind) continue;
    const move = await nextMove(bot, view);
    if (move) answered = await deliver(game, move, view, signal);
  }
  return game.view;
}

/**
 * Sends a move until the server has judged it, and then the default move if that changed nothing.
 * Returns the `seq` of the next view worth acting on.
 * @param {Game} game
 * @param {Move} move
 * @param {View} view
 * @param {AbortSignal} [signal]
 * @returns {Promise<number>}
 */
async function deliver(game, move, view, signal) {
  const [after, key] = [view.seq, newKey()];
  for (;;) {
    try {
      const reply = await game.send(move, { after, key, signal });
      if (reply.events.length) return reply.view.seq;
      break;
    } catch (error) {
      if (signal?.aborted || (await isOvertaken(game, error, after))) return after;
      if (error instanceof Refused && WRONG_COMMAND.includes(error.status)) {
        console.warn(`In ${game.id}, ${JSON.stringify(move)} was refused:`, error.message);
        break;
      }
      if (!mayPass(error)) throw error;
      await sleep(retryAfter(error), signal);
    }
  }
  const instead = defaultMove(view);
  return instead && instead.type !== move.type ? deliver(game, instead, view, signal) : after;
}

/**
 * Whether a move was refused because play had moved on. Otherwise the bot has a bug.
 * @param {Game} game
 * @param {unknown} error
 * @param {number} after
 */
async function isOvertaken(game, error, after) {
  if (!(error instanceof Refused)) return false;
  return error.code === "stale" || (error.status === 422 && (await game.refresh()).seq !== after);
}

/**
 * Returns the bot's move with whatever it left out filled in, or else the default move. A play,
 * draw or stand out of turn counts as no move, so a bot need not look whose turn it is.
 * @param {Bot} bot
 * @param {View} view
 */
async function nextMove(bot, view) {
  const { you, round, status, paused, seats } = view;
  if (!you || !round || status !== "playing" || paused || seats[you.seat].left) return;
  const plays = you.plays ?? [];
  const move = await bot({ ...view, round, you: { ...you, plays } });
  if (!move) return defaultMove(view);
  if (typeof move.type !== "string")
    throw new TypeError(`A bot returns a move such as {type: "draw"}, not ${JSON.stringify(move)}`);
  const onTurn = round.turn === you.seat && round.phase === "play";
  if (["play", "draw", "stand"].includes(move.type) && !onTurn) return defaultMove(view);
  return move.type === "play" ? completed(move, you.hand) : move;
}

/**
 * Returns the least that keeps the table going without a fault, if it waits for this seat.
 * @param {View} view
 * @returns {Move | undefined}
 */
function defaultMove({ you, round }) {
  if (!you || !round) return;
  const { legal } = you;
  if (legal.ready) return { type: "ready" };
  if (legal.accept) return { type: "accept" };
  if (legal.call && (you.owes_call || (round.deciding && round.turn === you.seat)))
    return { type: "call" };
  if (legal.stand) return { type: "stand" };
  if (legal.draw) return { type: "draw" };
}

/**
 * Has a play call a last card, and name the suit or rank of which most cards are left.
 * @param {Omit<Api["Play"], "after">} move
 * @param {Api["Card"][]} hand
 * @returns {Move}
 */
function completed(move, hand) {
  if (!Array.isArray(move.cards))
    throw new TypeError(`A play takes a list of cards, not ${JSON.stringify(move.cards)}`);
  const kept = hand.filter((card) => !move.cards.includes(card) && card.includes("-"));
  /** @type {(part: number) => any} */
  const commonest = (part) => {
    const parts = kept.map((card) => card.split("-")[part]);
    const count = (/** @type {string} */ one) => parts.filter((other) => other === one).length;
    return [...parts].sort((a, b) => count(b) - count(a))[0];
  };
  const lays = (/** @type {string} */ rank) => move.cards.some((card) => card.endsWith(rank));
  return {
    ...move,
    suit: move.suit ?? (lays("ober") ? (commonest(0) ?? "hearts") : undefined),
    rank: move.rank ?? (lays("unter") ? (commonest(1) ?? "7") : undefined),
    call: true,
  };
}
