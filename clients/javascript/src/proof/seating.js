// Follows who sits where in a record, and what each seat has committed to and revealed.

import { check } from "./checks.js";
import { same, sha256 } from "./hashing.js";

/** @import { Stored } from "./checks.js" */

/**
 * @typedef {object} Seat
 * @property {string} player
 * @property {boolean} [absent] The seat is reserved, and nobody is in it.
 * @property {string} [hash] What it has committed to.
 * @property {string} [entropy]
 * @property {number} [revealedIn] The `seq` of its reveal.
 */

export class Seating {
  /** @type {"open" | "revealing" | "settled"} Nothing is revealed unless someone has committed. */
  phase = "open";
  /** The `seq` of the event that asked for the secrets. */
  askedIn = Number.POSITIVE_INFINITY;
  #takesOpenEntropy;
  #size;
  #reserved;

  /** @param {Stored} created Event 1. */
  constructor({ rules, settings, reserved = [] }) {
    this.#takesOpenEntropy = rules === 1;
    this.#size = settings.seats;
    this.#reserved = reserved.length > 0;
    /** @type {Seat[]} */
    this.seats = reserved.map((/** @type {Seat} */ { player }) => ({ player, absent: true }));
  }

  /** @param {Stored} event */
  follow(event) {
    switch (event.type) {
      case "player_joined":
      case "seat_vacated":
      case "seats_released":
      case "table_shrunk":
        check(this.phase === "open", "the seats are already fixed");
        this.#reseat(event);
        break;
      case "entropy_awaited":
        check(this.phase === "open", "the seats are already fixed");
        this.#checkFull();
        check(same(event.seats, this.#unrevealed), "other seats have committed");
        [this.phase, this.askedIn] = ["revealing", event.seq];
        break;
      case "entropy_revealed":
        this.#reveal(event);
        break;
      case "entropy_withheld":
        check(this.phase === "revealing", "no entropy is awaited");
        check(same(event.seats, this.#unrevealed), "other seats have withheld");
        this.phase = "settled";
        break;
      case "cards_cut":
      case "round_dealt":
        this.#checkFull();
        check(this.phase === "settled" || !this.#unrevealed.length, "entropy is still to come");
        this.phase = "settled";
    }
  }

  get #unrevealed() {
    return this.seats.flatMap(({ hash, entropy }, seat) => (hash && !entropy ? [seat] : []));
  }

  #checkFull() {
    const full = this.#reserved || this.seats.length === this.#size;
    check(full && !this.seats.some(({ absent }) => absent), "the table is not full");
  }

  /** @param {Stored} event */
  #reveal({ seq, seat, entropy }) {
    const awaited = this.phase === "revealing" && this.#unrevealed.includes(seat);
    check(awaited, "this reveal is not awaited");
    // The key is made from the text, so a second spelling would be a second deal.
    const plain = typeof entropy === "string" && /^[0-9a-f]{64}$/.test(entropy);
    check(plain, "the entropy is not 64 lower-case hex digits");
    check(sha256(entropy) === this.seats[seat].hash, "the entropy is not the one committed to");
    Object.assign(this.seats[seat], { entropy, revealedIn: seq });
  }

  /** @param {Stored} event */
  #reseat({ type, seat, player, players, seats, entropy, entropy_hash: hash }) {
    if (type === "player_joined") {
      check(this.#takesOpenEntropy || entropy == null, "these rules take no open entropy");
      check(this.#reserved ? this.seats[seat]?.absent : seat === this.seats.length, "no such seat");
      this.seats[seat] = { player, hash, entropy };
    } else if (type === "seat_vacated") {
      check(this.seats[seat]?.player === player, "that is another player's seat");
      this.seats.splice(seat, 1, ...(this.#reserved ? [{ player, absent: true }] : []));
    } else if (type === "seats_released") {
      this.seats = this.seats.filter((one) => !players.includes(one.player));
    } else {
      check(seats === this.seats.length, "another number of players is seated");
      this.#size = seats;
    }
  }
}
