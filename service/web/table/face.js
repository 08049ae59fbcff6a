// A player's face, which their id decides.

import { INK } from "../cards/pips.js";
import { svg } from "../core/dom.js";
import { ANIMALS, coat, HATS, ROBOTS } from "./portraits.js";

/** @import { Api } from "../core/types.js" */
/** @typedef {{ player: Api["Player"], bot: boolean }} Seated */

/** Each is a backdrop, and the coat that goes with it. */
const COLOURS = [
  ["#f6d37a", "#b3261e"],
  ["#a8d5ec", "#2b5c9c"],
  ["#f4b5a6", "#7c2d3e"],
  ["#bfe0a2", "#2f6b3a"],
  ["#d3bdec", "#5d3f8f"],
  ["#8fdccb", "#17606b"],
  ["#fbeed2", "#c0621c"],
];

/**
 * Draws a round portrait that fills its box. A person is always the same animal.
 * @param {Api["Player"]} player
 * @param {readonly Seated[]} [seats] Their table. It tells who is a bot, and makes its faces differ.
 */
export function face(player, seats = []) {
  const bots = seats.filter(({ bot }) => bot);
  const [backdrop, cloth] = pick(COLOURS, "colour", player, seats);
  const animal = (/** @type {Api["Player"]} */ of) => pick(Object.values(ANIMALS), "animal", of);
  const kin = seats.filter((seated) => !seated.bot && animal(seated.player) === animal(player));
  const head = bots.some((seated) => seated.player.id === player.id)
    ? pick(Object.values(ROBOTS), "robot", player, bots)
    : [...animal(player), ...pick(Object.values(HATS), "hat", player, kin)];
  const paths = [...coat(cloth), ...head].flatMap(([fill, d, paired]) => [
    svg("path", { fill, d }),
    paired && svg("path", { fill, d, transform: "scale(-1 1)" }),
  ]);
  const props = {
    class: "face",
    viewBox: "-32 -32 64 64",
    "aria-hidden": true,
    stroke: INK,
    "stroke-width": 1.3,
    "stroke-linejoin": "round",
    "stroke-linecap": "round",
    style: { display: "block", width: "100%", "border-radius": "50%", background: backdrop },
  };
  return svg("svg", props, paths);
}

/**
 * Picks the player's own option or, if one of the rivals seated before them has it, the next free.
 * @template Option
 * @param {readonly Option[]} options
 * @param {string} feature
 * @param {Api["Player"]} player
 * @param {readonly Seated[]} [rivals]
 */
function pick(options, feature, player, rivals = []) {
  const free = [...options];
  const take = (/** @type {string} */ id) => {
    const own = hash(feature + id) % options.length;
    const order = [...options.slice(own), ...options.slice(0, own)];
    return order.find((option) => free.includes(option)) ?? order[0];
  };
  for (const { player: rival } of rivals) {
    if (rival.id === player.id) break;
    free.splice(free.indexOf(take(rival.id)), 1);
  }
  return take(player.id);
}

/**
 * FNV-1a, without the low bits, which it mixes poorly.
 * @param {string} text
 */
function hash(text) {
  const mixed = [...text].reduce(
    (sum, c) => Math.imul(sum ^ c.charCodeAt(0), 16777619),
    2166136261,
  );
  return mixed >>> 8;
}
