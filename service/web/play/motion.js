// Animates moving cards. The table is already in its final state, and only copies move.

import { card, cardBack } from "../cards/card.js";
import { h } from "../core/dom.js";

/** @import { Api } from "../core/types.js" */
/** @import { Event } from "./following.js" */

const FLIGHT = 320;
const STAGGER = 70;
/** More events than this at once are a backlog, and are not animated. */
const MOST_EVENTS = 6;

const reduced = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @param {HTMLElement} root
 * @param {Event[]} newEvents
 * @param {Api["View"]} view
 * @param {Map<Api["Card"], DOMRect>} held Where your cards were before.
 */
export function showMotion(root, newEvents, view, held) {
  if (reduced.matches || document.hidden || newEvents.length > MOST_EVENTS) return;
  const stock = root.querySelector(".stock")?.getBoundingClientRect();
  const seated = view.seats.filter(({ left }) => !left).map(({ seat }) => seat);
  const inHand = (/** @type {string} */ name) => root.querySelector(`.hand [data-key="${name}"]`);
  const seat = (/** @type {number} */ number) =>
    root.querySelector(`[data-seat="${number}"] .holding`)?.getBoundingClientRect();

  /** @type {(cards: Api["Card"][] | undefined, from: DOMRect | undefined) => void} */
  const toHand = (cards, from) => {
    for (const [n, name] of cards?.entries() ?? []) arrive(card(name), from, inHand(name), n);
  };

  for (const event of newEvents) {
    if (event.type === "cards_played") {
      for (const [n, name] of event.cards.entries()) {
        const onPile = root.querySelector(`.pile [data-card="${name}"]`);
        arrive(card(name), held.get(name) ?? seat(event.seat), onPile, n);
      }
    } else if (event.type === "cards_drawn") {
      if (event.cards) toHand(event.cards, stock);
      else for (let n = 0; n < event.count; n++) fly(cardBack(), stock, seat(event.seat), n);
    } else if (event.type === "round_dealt") {
      for (const number of seated) fly(cardBack(), stock, seat(number), number);
      toHand(event.hand, stock);
    } else if (event.type === "hands_passed") {
      const order = view.round?.clockwise ? seated : [...seated].reverse();
      for (const [n, from] of order.entries()) {
        const to = order[(n + 1) % order.length];
        if (to === view.you?.seat) toHand(event.hand, seat(from));
        else for (const wave of [0, 1, 2]) fly(cardBack(), seat(from), seat(to), wave);
      }
    }
  }
}

/**
 * Moves a copy to the real card's place, and hides the real card until it gets there.
 * @param {SVGElement} copy
 * @param {DOMRect | undefined} from
 * @param {Element | null} real
 * @param {number} turn
 */
function arrive(copy, from, real, turn) {
  real?.animate({ opacity: [0, 0] }, FLIGHT + turn * STAGGER);
  fly(copy, from, real?.getBoundingClientRect(), turn);
}

/**
 * @param {SVGElement} copy
 * @param {DOMRect | undefined} from
 * @param {DOMRect | undefined} to
 * @param {number} turn
 */
function fly(copy, from, to, turn) {
  if (!from || !to) return;
  const flier = h("div", { class: "flying", "aria-hidden": true }, copy);
  document.body.append(flier);
  const over = (/** @type {DOMRect} */ { x, y, width, height }) => ({
    translate: `calc(${x + width / 2}px - 50%) calc(${y + height / 2}px - 50%)`,
    scale: height / flier.offsetHeight,
  });
  const timing = { duration: FLIGHT, delay: turn * STAGGER, easing: "ease-out" };
  const flight = flier.animate([over(from), over(to)], { ...timing, fill: "both" });
  flight.onfinish = flight.oncancel = () => flier.remove();
}
