// Keeps a bot at every table that wants it, by following its player's feed.

import { isTransient, Refused } from "./errors.js";
import { linked, sleep } from "./waiting.js";

/** @import { Client } from "./client.js" */
/** @import { Api, Body, Bot } from "./types.js" */
/** @typedef {(invitation: Api["Invitation"]) => boolean | Promise<boolean>} Approval */
/** @typedef {Body<"post", "/v1/tournaments/{tournament}/entrants">} Entry */

/**
 * Plays all the player's games, and checks in at its tournaments' tables, until the signal aborts.
 * With `accept` it also takes the invitations that this approves, declines the others, and agrees
 * to rematches. A refusal at one table is logged. Any other error ends them all, and is thrown.
 * @param {Client} client
 * @param {Bot} bot
 * @param {{ accept?: Approval, signal?: AbortSignal }} [options]
 */
export function serve(client, bot, { accept, signal } = {}) {
  return attend(client, bot, { accept, signal });
}

/**
 * Enters the tournament, unless it already has, and plays its tables until it is over or the
 * signal aborts.
 * @param {Client} client
 * @param {Bot} bot
 * @param {string} tournament
 * @param {Partial<Entry> & { signal?: AbortSignal }} [options] Such as its `invite`.
 */
export async function playTournament(client, bot, tournament, { signal, ...body } = {}) {
  const path = { tournament };
  const { you } = await client.get("/v1/tournaments/{tournament}", { path, signal });
  if (!you.entrant)
    await client.post("/v1/tournaments/{tournament}/entrants", { path, body, signal });

  const { signal: playing, abort } = linked(signal);
  async function itIsOver() {
    for await (const seating of client.seating(tournament, { limit: 1, signal: playing }))
      if (["finished", "cancelled"].includes(seating.tournament.status)) return;
  }
  const both = [itIsOver(), attend(client, bot, { tournament, signal: playing })];
  await Promise.all(both.map((each) => each.finally(abort)));
}

/**
 * Starts a task for each thing in the player's situation that calls for one.
 * @param {Client} client
 * @param {Bot} bot
 * @param {{ accept?: Approval, tournament?: string, signal?: AbortSignal }} options With a
 *   `tournament`, other games are left alone.
 */
async function attend(client, bot, { accept, tournament, signal }) {
  const me = (await client.get("/v1/players/me")).id;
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
      const table = tables.find(({ game }) => game === id);
      if (tournament && table?.tournament !== tournament) continue;
      if (status === "waiting" && table) yield [`check in at ${id}`, () => client.join(id)];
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
  async function answer(invitation) {
    const game = invitation.game.id;
    if (await accept?.(invitation)) return client.join(game);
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
