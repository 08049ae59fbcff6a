// The cards' points and properties, as the server gives them.

/** @import { Api } from "../core/types.js" */

export class Pack {
  /** @param {Api["Pack"]} pack */
  constructor({ cards, suits, ranks }) {
    this.cards = cards;
    this.suits = suits;
    this.ranks = ranks;
    this.facts = Object.fromEntries(cards.map((facts) => [facts.card, facts]));
  }

  /** @param {readonly Api["Card"][]} cards */
  points(cards) {
    return cards.reduce((sum, card) => sum + this.facts[card].points, 0);
  }

  /**
   * Returns what must be named when these cards are laid from that hand, or null.
   * @param {readonly Api["Card"][]} cards
   * @param {readonly Api["Card"][]} hand
   */
  toName(cards, hand) {
    const top = this.facts[cards.findLast((card) => !this.facts[card].goes_under) ?? cards[0]];
    return top.closes && cards.length === hand.length ? null : top.names;
  }

  /**
   * @param {Api["Card"]} card
   * @param {readonly Api["Card"][]} others
   */
  goesWith(card, others) {
    return others.every((other) => this.facts[card].goes_with.includes(other));
  }
}
