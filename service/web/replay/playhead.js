// The replay's position and the seat that it is seen from. It keeps both in the address.

import { api } from "../core/api.js";
import { remember } from "../core/router.js";
import { marksOf } from "./marks.js";

/** @import { Api } from "../core/types.js" */
/** @typedef {{ seat: number | null, open: boolean }} Side */

/** The address is updated after this delay, since browsers limit how often it may change. */
const ADDRESS_DELAY = 120;

export class Playhead {
  /** @type {Api["Entry"][]} */
  entries = [];
  /** @type {Api["Entry"][][]} */
  rounds = [];
  /** @type {Api["Ruling"][]} */
  rulings = [];
  /** @type {(() => void)[]} */
  #followers = [];
  /** @type {Map<string, Api["Timeline"]>} */
  #timelines = new Map();
  /** @type {Side} The one last asked for, whose timeline may be on its way. */
  #wanted;
  #seq;
  #role;
  #signal;

  /**
   * It is empty until `load`.
   * @param {Api["View"]} view
   * @param {Api["GameRole"]} role
   * @param {URLSearchParams} query
   * @param {AbortSignal} signal
   */
  constructor(view, role, query, signal) {
    this.game = view.id;
    this.names = view.seats.map(({ player }) => player.name);
    this.ownSeat = role.seat;
    this.share = query.get("share") ?? undefined;
    this.seat = view.seats.find(({ seat }) => `${seat}` === query.get("seat"))?.seat ?? role.seat;
    this.open = query.get("open") !== "false";
    this.#wanted = { seat: this.seat, open: this.open };
    this.#seq = Number.parseInt(query.get("at") ?? "", 10);
    this.#role = role;
    this.#signal = signal;
  }

  /**
   * Fetches the timeline. Unless the address names an event, a game that is over opens at its
   * first deal, and a running one at the referee's last look.
   */
  async load() {
    await this.lookFrom(this.#wanted);
    const usual = this.#role.over ? (this.rounds[1] ?? this.entries)[0].seq : Infinity;
    this.#seq = this.#nearest(this.#seq || usual);

    let waiting = 0;
    this.follow(() => {
      clearTimeout(waiting);
      waiting = setTimeout(() => this.#signal.aborted || remember(this.path()), ADDRESS_DELAY);
    });
    return this;
  }

  /** Fetches the timeline again, for when a ruling has changed how the game's end is told. */
  reload() {
    this.#timelines.clear();
    return this.lookFrom(this.#wanted);
  }

  get entry() {
    return this.entries[this.#seq - 1];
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
    if (this.#seq === this.#nearest(seq)) return;
    this.#seq = this.#nearest(seq);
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
      : marked.filter(({ seq }) => seq < this.entry.seq).pop();
  }

  /**
   * Changes sides. With the cards closed, the server tells only what that side saw at the time.
   * @param {Side} side
   */
  async lookFrom(side) {
    this.#wanted = side;
    const { items, rulings } = await this.#timeline(side);
    if (this.#wanted !== side) return;
    const entries = items.slice(0, this.#role.open_until ?? 0);
    const numbers = [...new Set(entries.map(({ round }) => round))];
    const rounds = numbers.map((number) => entries.filter(({ round }) => round === number));
    Object.assign(this, side, { entries, rounds, rulings });
    this.#changed();
  }

  /** @param {string | null} [share] */
  path(share = this.share) {
    const query = new URLSearchParams({
      at: String(this.entry.seq),
      ...(this.seat !== null && { seat: String(this.seat) }),
      open: String(this.open),
      ...(share && { share }),
    });
    return `/replay/${this.game}?${query}`;
  }

  /** @param {Side} side */
  async #timeline({ seat, open }) {
    const query = { open, seat: open || seat === null ? undefined : seat, numbers: false };
    const key = JSON.stringify(query);
    const page = (/** @type {number} */ after) =>
      api.get("/v1/games/{game}/timeline", {
        path: { game: this.game },
        query: { ...query, after, share: this.share },
        signal: this.#signal,
      });
    let timeline = this.#timelines.get(key) ?? (await page(0));
    while (timeline.next) {
      const more = await page(Number(timeline.next));
      timeline = { ...more, items: timeline.items.concat(more.items) };
    }
    this.#timelines.set(key, timeline);
    return timeline;
  }

  /** @param {number} seq */
  #nearest(seq) {
    return Math.max(1, Math.min(seq, this.entries.length));
  }

  #changed() {
    for (const follower of this.#followers) follower();
  }
}
