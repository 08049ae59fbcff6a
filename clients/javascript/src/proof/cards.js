// Redoes a record's cut, deals, draws and reshuffles from its seed and its players' entropy.

import { check } from "./checks.js";
import { Hands } from "./hands.js";
import { same, shuffle, shuffleKey } from "./hashing.js";

/** @import { Stored } from "./checks.js" */
/** @import { Seating } from "./seating.js" */

const SUITS = ["hearts", "leaves", "acorns", "bells"];
const RANKS = ["7", "8", "9", "10", "unter", "ober", "king", "ace"];
const PLAIN_CARDS = SUITS.flatMap((suit) => RANKS.map((rank) => `${suit}-${rank}`));
export const DECK = [...PLAIN_CARDS, "fero"];

/**
 * Returns the label of a reshuffle, which is number `count` of its round.
 * @param {number} rules
 * @param {{ seq: number, round: number, count: number }} reshuffle
 */
export function stockLabel(rules, { seq, round, count }) {
  return rules === 1 ? `stock/${seq}` : `stock/${round}/${count}`;
}

/**
 * Returns a function that checks each event's cards in turn.
 * @param {Stored} created Event 1.
 * @param {Seating} seating
 * @returns {(event: Stored) => void}
 */
export function cardChecker({ seed, settings, rules }, seating) {
  const entropy = () => seating.seats.map((seat) => seat.entropy ?? "");
  const key = () => shuffleKey(seed, entropy());
  let firstDealer = settings.practice?.dealer;
  let [round, count] = [0, 0];
  let [pile, stock] = /** @type {string[][]} */ ([[], []]);
  /** @type {Hands | undefined} */
  let hands;
  return (event) => {
    switch (event.type) {
      case "cards_cut":
        checkCut(event, key(), seating.seats.length);
        firstDealer = event.dealer;
        break;
      case "round_dealt": {
        check(event.number === ++round, `this should be round ${round}`);
        check(round > 1 || event.dealer === firstDealer, "another seat deals first");
        const arranged = settings.practice?.decks?.[round - 1];
        checkDeal(event, arranged ?? shuffle(key(), `deal/${round}`, DECK));
        [count, pile, stock, hands] = [0, [event.top], [...event.stock], new Hands(event)];
        break;
      }
      case "cards_played":
        pile.push(...event.cards);
        break;
      case "cards_drawn":
        check(same(event.cards, stock.splice(0, event.cards.length)), "the stock has other cards");
        break;
      case "pile_shuffled": {
        const label = stockLabel(rules, { seq: event.seq, round, count: ++count });
        const cards = shuffle(key(), label, pile.splice(0, pile.length - 1));
        check(same(event.cards, cards), "the seed gives another stock");
        stock.push(...cards);
      }
    }
    hands?.follow(event);
  };
}

/**
 * @param {Stored} event
 * @param {Uint8Array} key
 * @param {number} seats
 */
function checkCut({ cuts, dealer }, key, seats) {
  /** @param {{ card: string }} cut */
  const rank = ({ card }) => RANKS.indexOf(card.split("-")[1]);
  let cutting = [...Array(seats).keys()];
  const due = [];
  while (cutting.length > 1) {
    const deck = shuffle(key, `cut/${due.length + 1}`, PLAIN_CARDS);
    const cut = cutting.map((seat, index) => ({ seat, card: deck[index] }));
    const highest = Math.max(...cut.map(rank));
    cutting = cut.filter((one) => rank(one) === highest).map(({ seat }) => seat);
    due.push(cut);
  }
  check(same([cuts, dealer], [due, cutting[0]]), "the seed gives another cut");
}

/**
 * @param {Stored} event
 * @param {string[]} deck
 */
function checkDeal(event, deck) {
  /** @type {string[][]} */
  const dealt = event.passed_hands ?? event.hands;
  const hands = dealt.map(() => new Set());
  const stock = [...deck];
  for (let lap = 0; dealt.some((hand) => lap < hand.length); lap++) {
    for (let step = 1; step <= dealt.length; step++) {
      const seat = (event.dealer + step) % dealt.length;
      if (lap < dealt[seat].length) hands[seat].add(stock.shift());
    }
  }
  const top = stock.shift();
  const sorted = hands.map((hand) => DECK.filter((card) => hand.has(card)));
  check(same([dealt, event.top, event.stock], [sorted, top, stock]), "the seed gives another deal");
}
