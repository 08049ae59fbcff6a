// The events that a player is offered to dispute, from the game screen.

import { api } from "../core/api.js";
import { worthTelling } from "../play/narration.js";

/** @import { Api } from "../core/types.js" */
/** @import { Event } from "../play/following.js" */

const MOST = 15;

/**
 * Returns the latest events, the last first. For a player who has left, they end with the leaving.
 * @param {Api["View"]} view
 * @param {Event[]} recent Those that the screen has seen.
 */
export async function latestMoments({ id, seq, you, seats }, recent) {
  /** @type {(after: number, limit?: number) => Promise<Event[]>} */
  const read = async (after, limit) => {
    const query = { after, limit, text: true };
    return (await api.get("/v1/games/{game}/events", { path: { game: id }, query })).items;
  };

  /** @param {number} seat */
  async function upToLeaving(seat) {
    /** @type {Event[]} */
    const events = [];
    for (let page = await read(0); page.length; page = await read(page[page.length - 1].seq)) {
      for (const event of page) {
        events.push(event);
        if (event.type === "player_left" && event.seat === seat) return events;
      }
    }
    return events;
  }

  let events = recent;
  if (you && seats[you.seat].departure) events = await upToLeaving(you.seat);
  else if (!recent.length) events = await read(Math.max(0, seq - MOST), MOST);
  return worthTelling(events).slice(-MOST).reverse();
}
