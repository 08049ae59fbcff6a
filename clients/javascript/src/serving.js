// Keeps a bot at every table that wants it, by following its player's feed.

import { isTransient, Refused } from "./errors.js";
import { linked, sleep } from "./waiting.js";

/** @import { Client } from "./client.js" */
/** @import { Api, Bot } from "./types.js" */

/**
 * Plays all the player's games, and checks in at its tournaments' tables, until the signal aborts.
 * With `accept` it also takes the invitations that this approves, declines the others, and agrees
 * to rematches. A refusal at one table is logged. Any other error ends them all, and is thrown.
 * @param {Client} client
 * @param {Bot} bot
 * @param {{ accept?: (invitation: Api["Invitation"]) => boolean, signal?: AbortSignal }} [options]
 */
export async function serve(client, bot, { accept, signal } = {}) {
  const me = (await client.get("/v1/players/me", { signal })).id;
  const serving = linked(signal);
  /** @type {unknown[]} */
  const failures = [];
  let begun = new Set();

  /**
   * @param {Api["Situation"]} situation
   * @returns {Generator<[name: string, duty: () => Promise<unknown>]>}
   */
  function* duties({ games, tables, invitations }) {
    for (const { id, status, rematch } of games) {
      if (status === "waiting" && tables.some(({ game }) => game === id))
        yield [`check in at ${id}`, () => client.join(id)];
      if (accept && rematch?.asked.length && !rematch.asked.includes(me))
        yield [`agree to a rematch of ${rematch.of}`, () => client.rematch(rematch.of)];
      if (status === "playing") yield [`play ${id}`, () => play(id)];
    }
    for (const invitation of accept ? invitations : [])
      yield [`answer the invitation to ${invitation.game.id}`, () => answer(invitation)];
  }

  /** @param {string} id */
  async function play(id) {
    const game = await client.game(id);
    if (game.view.you) await game.play(bot, { signal: serving.signal });
  }

  /** @param {Api["Invitation"]} invitation */
  function answer(invitation) {
    const game = invitation.game.id;
    if (accept?.(invitation)) return client.join(game);
    return client.delete("/v1/invitations/{game}", { path: { game } });
  }

  /**
   * @param {string} name
   * @param {() => Promise<unknown>} duty
   */
  async function perform(name, duty) {
    while (!serving.signal.aborted) {
      try {
        return await duty();
      } catch (error) {
        if (isTransient(error)) await sleep(1000, serving.signal);
        else if (error instanceof Refused) return console.warn(`Cannot ${name}:`, error.message);
        else {
          failures.push(error);
          serving.abort();
        }
      }
    }
  }

  try {
    for await (const { situation } of client.feed({ signal: serving.signal })) {
      const due = new Map(duties(situation));
      for (const [name, duty] of due) if (!begun.has(name)) perform(name, duty);
      begun = new Set(due.keys());
    }
  } finally {
    serving.abort();
  }
  if (failures.length) throw failures[0];
}
