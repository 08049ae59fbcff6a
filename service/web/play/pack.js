// The cards' points and properties, as the server gives them.

/** @import { Api } from "../core/types.js" */

export class Pack {
  /** @param {Api["Pack"]} pack */
  constructor({ cards, suits, ranks, most_to_draw }) {
    this.cards = cards;
    this.suits = suits;
    this.ranks = ranks;
    this.mostToDraw = most_to_draw;
    this.facts = Object.fromEntries(cards.map((facts) => [facts.card, facts]));
  }

  /** @param {readonly Api["Card"][]} cards */
  points(cards) {
    return cards.reduce((sum, card) => sum + this.facts[card].points, 0);
  }

  /**
   * Returns the cards in the order in which they would lie on the pile, the top one last.
   * @param {readonly Api["Card"][]} cards
   */
  stacked(cards) {
    const under = cards.filter((card) => this.facts[card].goes_under);
    return [...under, ...cards.filter((card) => !under.includes(card))];
  }

  /**
   * Returns the facts of the card that would lie on top.
   * @param {readonly Api["Card"][]} cards At least one.
   */
  top(cards) {
    return this.facts[this.stacked(cards)[cards.length - 1]];
  }

  /**
   * Whether laying these cards from that hand closes the round.
   * @param {readonly Api["Card"][]} cards
   * @param {readonly Api["Card"][]} hand
   */
  closes(cards, hand) {
    return cards.length > 0 && cards.length === hand.length && this.top(cards).closes;
  }

  /**
   * @param {Api["Card"]} card
   * @param {readonly Api["Card"][]} others
   */
  goesWith(card, others) {
    return others.every((other) => this.facts[card].goes_with.includes(other));
  }
}
