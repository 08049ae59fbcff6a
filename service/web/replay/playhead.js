// The replay's position and the seat that it is seen from. It keeps both in the address.

import { remember } from "../core/router.js";
import { marksOf } from "./marks.js";

/** @import { Api } from "../core/types.js" */

/** The address is updated after this delay, since browsers limit how often it may change. */
const ADDRESS_DELAY = 120;

export class Playhead {
  /** @type {(() => void)[]} */
  #followers = [];

  /**
   * @param {Api["View"]} view
   * @param {Api["Entry"][]} entries
   * @param {number | null} ownSeat
   * @param {URLSearchParams} query
   * @param {AbortSignal} signal
   */
  constructor(view, entries, ownSeat, query, signal) {
    this.game = view.id;
    this.names = view.seats.map(({ player }) => player.name);
    this.entries = entries;
    this.rounds = [...new Set(entries.map(({ round }) => round))].map((number) =>
      entries.filter(({ round }) => round === number),
    );
    this.ownSeat = ownSeat;
    this.share = query.get("share") ?? undefined;
    this.seat = view.seats.find(({ seat }) => String(seat) === query.get("seat"))?.seat ?? ownSeat;
    this.open = query.get("open") !== "false";
    const firstDeal = (this.rounds[1] ?? entries)[0];
    this.entry = this.#nearest(Number.parseInt(query.get("at") ?? "", 10) || firstDeal.seq);

    let waiting = 0;
    this.follow(() => {
      clearTimeout(waiting);
      waiting = setTimeout(() => signal.aborted || remember(this.path()), ADDRESS_DELAY);
    });
  }

  /** The entries of the current round. */
  get round() {
    return this.rounds[this.entry.round];
  }

  /**
   * Calls `follower` at once, and after every change.
   * @param {() => void} follower
   */
  follow(follower) {
    this.#followers.push(follower);
    follower();
  }

  /** @param {number} seq */
  seek(seq) {
    if (this.entry === this.#nearest(seq)) return;
    this.entry = this.#nearest(seq);
    this.#changed();
  }

  /** @param {1 | -1} direction */
  step(direction) {
    this.seek(this.entry.seq + direction);
  }

  /** @param {1 | -1} direction */
  skipToMark(direction) {
    this.seek((this.markBeside(direction) ?? this.entry).seq);
  }

  /** @param {1 | -1} direction */
  skipToRound(direction) {
    this.seek((this.rounds[this.entry.round + direction]?.[0] ?? this.entry).seq);
  }

  /** @param {1 | -1} direction */
  markBeside(direction) {
    const marked = this.entries.filter((entry) => marksOf(entry).length > 0);
    return direction > 0
      ? marked.find(({ seq }) => seq > this.entry.seq)
      : marked.findLast(({ seq }) => seq < this.entry.seq);
  }

  /**
   * @param {number | null} seat
   * @param {boolean} open
   */
  lookFrom(seat, open) {
    this.seat = seat;
    this.open = open;
    this.#changed();
  }

  path(share = this.share) {
    const query = new URLSearchParams({
      at: String(this.entry.seq),
      ...(this.seat !== null && { seat: String(this.seat) }),
      open: String(this.open),
      ...(share && { share }),
    });
    return `/replay/${this.game}?${query}`;
  }

  /** @param {number} seq */
  #nearest(seq) {
    return this.entries[Math.max(1, Math.min(seq, this.entries.length)) - 1];
  }

  #changed() {
    for (const follower of this.#followers) follower();
  }
}
