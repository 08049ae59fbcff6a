// Drawings of the pub's regulars: animals for people, and tin robots for bots. Each is centred on
// its face, in a square of 64. Only the right half of anything that comes in pairs is written.

import { INK, oval } from "../cards/pips.js";

/** @typedef {[fill: string, path: string, paired?: boolean][]} Drawing */

const WHITE = "#fffaec";
const PINK = "#f0a3a0";
const RED = "#c8372d";
const GOLD = "#f2b134";
const TIN = "#c9d3d8";
const STEEL = "#8797a1";
const LAMP = "#8ff0e0";
const PAIR = true;

/** @type {(x: number, y: number) => Drawing} */
const eyes = (x, y) => [[INK, oval(x, y, 1.3, 1.9), PAIR]];

/** @type {(y: number) => Drawing} */
const muzzle = (y) => [
  [INK, `M-2.4 ${y}h4.8L0 ${y + 2.4}z`],
  ["none", `M0 ${y + 2}v1.5q2.5 3 5.5 0`, PAIR],
];

/** @type {Record<string, Drawing>} */
export const ANIMALS = {
  cat: [
    ["#8d8f9b", "M6-13 19-23q3 10-1 20z", PAIR],
    [PINK, "m12-12 5.5-5.5q1 5 0 10z", PAIR],
    ["#8d8f9b", oval(0, 2, 20, 16.5)],
    [WHITE, oval(0, 10.5, 9.5, 7)],
    ["none", "m12 7 12-2m-12 6 11 2", PAIR],
    ...eyes(8, 0),
    ...muzzle(6),
  ],
  fox: [
    ["#e57a2c", "M5-12 19-25q4 12-1 23z", PAIR],
    [INK, "m12-12 5.5-6q1 5 0 10z", PAIR],
    ["#e57a2c", "M0-14q17 0 22 20Q12 19 0 20-12 19-22 6-17-14 0-14z"],
    [WHITE, "M22 6Q12 19 0 20v-7Q6 2 22 6z", PAIR],
    [INK, oval(0, 14, 2.8, 2.2)],
    ...eyes(7.5, 0),
  ],
  pig: [
    ["#ee9c96", "M8-13q8-8 15-5 1 8-6 14z", PAIR],
    ["#f8bdb2", oval(0, 2, 19.5, 17.5)],
    ["#ee9c96", oval(0, 6, 7.5, 5.5)],
    [INK, oval(2.7, 6, 0.5, 1.3), PAIR],
    ["none", "M-5 14q5 3 10 0"],
    ...eyes(9, -2),
  ],
  bear: [
    ["#96623a", oval(15, -12, 6.5), PAIR],
    ["#e2bd8d", oval(15.5, -12.5, 3), PAIR],
    ["#96623a", oval(0, 2, 19.5, 17.5)],
    ["#e2bd8d", oval(0, 9, 9.5, 8)],
    ...eyes(8, -2),
    ...muzzle(5.5),
  ],
  hare: [
    ["#d9c3a0", "M5-10Q6-31 16-31q6 7-2 24z", PAIR],
    [PINK, "M9-12q1-13 6-14 1 6-3 15z", PAIR],
    ["#d9c3a0", oval(0, 3, 17, 16.5)],
    [WHITE, "M0 11h3v6H0z", PAIR],
    [WHITE, oval(4.2, 9.5, 4.5, 3.6), PAIR],
    [PINK, "M-2.6 5h5.2L0 8z"],
    ...eyes(7.5, 0),
  ],
  owl: [
    ["#a9743f", "M0-13q11 0 19-7 1 6-1 11Q26 19 0 20-26 19-18-9q-2-5-1-11 8 7 19 7z"],
    [WHITE, oval(8.3, 1, 8.3), PAIR],
    [GOLD, oval(8, 1, 4.3), PAIR],
    [GOLD, "M0 5 3.5 8 0 15-3.5 8z"],
    ...eyes(8, 1),
  ],
  dog: [
    [WHITE, oval(0, 2, 17, 17.5)],
    ["#d9a05b", oval(7.5, -1.5, 5.5, 6.5)],
    ["#7a4a28", "M10-13q11-3 14 11 2 13-4 13-6-2-10-24z", PAIR],
    [RED, "M-2.6 12v3q2.6 4 5.2 0v-3z"],
    ...eyes(7, -1),
    ...muzzle(6),
  ],
  frog: [
    ["#7dba4c", oval(0, 5, 22, 14.5)],
    ["#7dba4c", oval(13, -8, 7.5), PAIR],
    [WHITE, oval(13, -8, 4.6), PAIR],
    ["none", "M-13 7q13 11 26 0M-2.5 2v1m5-1v1"],
    ...eyes(12.5, -8),
  ],
  goat: [
    ["#c9a468", "M5-13q2-13 15-12-7 4-8 15z", PAIR],
    [WHITE, "M12-8q10-2 15 5-8 4-15 1z", PAIR],
    ["#d9d4c7", "M-5 16 0 28l5-12z"],
    [WHITE, "M0-15q16 0 14 15Q12 20 0 20T-14 0Q-16-15 0-15z"],
    ...eyes(7, -1),
    ...muzzle(9),
  ],
  mouse: [
    ["#b9b2ad", oval(17, -11, 10), PAIR],
    [PINK, oval(17.5, -11, 6), PAIR],
    ["#b9b2ad", "M0-13q17 0 17 15Q15 15 0 20-15 15-17 2q0-15 17-15z"],
    ["none", "m7 11 13-2M7 14l12 3", PAIR],
    [PINK, oval(0, 13, 2.8)],
    ...eyes(6.5, 2),
  ],
};

/** @type {Record<string, Drawing>} */
export const HATS = {
  none: [],
  bowler: [
    ["#453a35", "M-9-14q-1-12 9-12t9 12z"],
    [RED, "M-9-17.5H9V-14H-9z"],
    ["#453a35", oval(0, -13, 13, 1.8)],
  ],
  hunter: [
    [WHITE, "M5-16q0-11 8-12 1 8-8 12z"],
    ["#3f7040", "M-13-12q4-2 5-4l2-9q6 2 11 0l3 9q1 2 5 4-13 3-26 0z"],
    [GOLD, "M-7.5-18h15l.8 2.7H-8.3z"],
  ],
  cap: [
    ["#56708f", "M-11-13q-5-10 10-10 16 0 12 10z"],
    ["#3c516b", "M-11-13q11-5 22 0-11 6-22 0z"],
  ],
  bobble: [
    [WHITE, oval(0, -25, 3)],
    [RED, "M-10-14q1-10 10-10t10 10z"],
    [WHITE, "M-11-15q11-3 22 0v4q-11-3-22 0z"],
  ],
};

/** @type {Drawing} */
const AERIAL = [
  ["none", "M0-14v-8"],
  [RED, oval(0, -24, 3)],
  [STEEL, "M15-3h7V8h-7z", PAIR],
];

/** @type {Record<string, Drawing>} */
export const ROBOTS = {
  box: [
    ...AERIAL,
    [TIN, "M-13-15h26q5 0 5 5v23q0 5-5 5h-26q-5 0-5-5v-23q0-5 5-5z"],
    [LAMP, oval(8, -3, 5), PAIR],
    [WHITE, "M0 7h9v6H0zm4.5 0v6", PAIR],
    ...eyes(8, -3),
  ],
  dome: [
    ...AERIAL,
    ["#e0a772", "M-18 14V1a18 18 0 0 1 36 0v13q0 4-4 4h-28q-4 0-4-4z"],
    [INK, "M-9-6H9a5 5 0 0 1 0 10H-9A5 5 0 0 1-9-6z"],
    [LAMP, oval(7.5, -1, 3.4), PAIR],
    ["none", "M-6 10q6 5 12 0"],
  ],
  television: [
    ["none", "m0-13 9-10", PAIR],
    [GOLD, oval(10, -24, 2.5), PAIR],
    [WHITE, "M-16-14h32q5 0 5 5v22q0 5-5 5h-32q-5 0-5-5V-9q0-5 5-5z"],
    ["#27434a", "M-16-9h32v22h-32z"],
    [LAMP, `${oval(-7, -2, 3, 3.8)}${oval(7, -2, 3, 3.8)}M-7 5Q0 14 7 5z`],
  ],
  funnel: [
    [STEEL, "M15-1h6v9h-6z", PAIR],
    [TIN, "M-16-9h32v18q0 10-16 10T-16 9z"],
    [GOLD, "M-19-9-3-21v-7h6v7L19-9z"],
    [LAMP, oval(7.5, 0, 4.4), PAIR],
    [RED, "M0 3 2.5 8h-5z"],
    ["none", "M-6 12q6 4 12 0"],
    ...eyes(7.5, 0),
  ],
  cyclops: [
    ...AERIAL,
    ["#9fb7d8", oval(0, 2, 18, 17.5)],
    [WHITE, oval(0, -2, 8.5)],
    [LAMP, oval(0, -2, 5)],
    [INK, oval(0, -2, 1.8)],
    ["none", "M-8 11q8 6 16 0"],
  ],
};

/** @type {(colour: string) => Drawing} */
export const coat = (colour) => [
  [colour, "M-25 34q1-18 25-18t25 18z"],
  [WHITE, "M0 23 9 16l3 3-6 9z", PAIR],
];
