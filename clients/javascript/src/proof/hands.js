// Follows who holds which cards, so that none reaches a hand but by a deal, a draw or Fero.

import { check } from "./checks.js";
import { same } from "./hashing.js";

/** @import { Stored } from "./checks.js" */

export class Hands {
  #held;
  #seated;
  #clockwise = true;

  /** @param {Stored} deal A `round_dealt`. */
  constructor({ hands, passed_hands, top }) {
    check(Boolean(passed_hands) === (top === "fero"), "only Fero has the hands passed on");
    /** @type {string[][]} */
    const dealt = passed_hands ?? hands;
    this.#held = dealt.map((hand) => [...hand]);
    this.#seated = dealt.flatMap((hand, seat) => (hand.length ? [seat] : []));
    if (passed_hands) this.#passOn();
    this.#compare(hands);
    this.#clockwise = top !== "acorns-9";
  }

  /** @param {Stored} event */
  follow({ type, seat, cards, hands, reverses }) {
    if (type === "cards_drawn") this.#held[seat].push(...cards);
    if (type === "cards_played") {
      const left = this.#held[seat].filter((card) => !cards.includes(card));
      check(left.length + cards.length === this.#held[seat].length, "a card laid was not held");
      this.#held[seat] = left;
      if (reverses) this.#clockwise = !this.#clockwise;
      if (same(cards, ["fero"])) this.#passOn();
    }
    if (type === "hands_passed" || type === "round_counted") this.#compare(hands);
  }

  #passOn() {
    const [before, count] = [[...this.#held], this.#seated.length];
    for (const [index, seat] of this.#seated.entries()) {
      const next = this.#seated[(index + (this.#clockwise ? 1 : count - 1)) % count];
      this.#held[next] = before[seat];
    }
  }

  /** @param {string[][]} hands */
  #compare(hands) {
    const [recorded, held] = [hands, this.#held].map((all) => all.map((hand) => [...hand].sort()));
    check(same(recorded, held), "these are not the hands that were held");
  }
}
