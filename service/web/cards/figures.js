// Drawings of the unter, ober, king and jester from the waist up, centred on the face.

import { BLUE, BROWN, GOLD, GREEN, INK, oval, RED } from "./pips.js";

/** @import { Drawing } from "./pips.js" */

const SKIN = "#f7d2ae";
const LINEN = "#fffdf6";

const COAT = "M-17 36V22q0-9 11-12H6q11 3 11 12v14z";

/** @type {Drawing} */
const FACE = [
  [SKIN, "M-8-6H8v7q0 10-8 10T-8 1z"],
  [INK, oval(-3.3, -0.5, 0.6) + oval(3.3, -0.5, 0.6)],
  ["none", "M0 0-1 3.5h1.6"],
];

/** @type {(coat: string) => Drawing} */
export const unter = (coat) => [
  [coat, COAT],
  [LINEN, "M-7 9-10 16 0 13 10 16 7 9z"],
  [BROWN, "M-17 29h34v3.5h-34z"],
  [GOLD, "M-9-6q-3 7-1 11H10q2-4-1-11z"],
  ...FACE,
  ["none", "M-2.8 6q2.8 2.2 5.6 0"],
  [coat, "M-10-5Q-14-14 0-14 15-15 13-8L9-5z"],
  [INK, "M-9.5-6.5h19v2h-19z"],
];

/** @type {(coat: string) => Drawing} */
export const ober = (coat) => [
  [coat, COAT],
  [GOLD, "M-13 13.5-8 11 17 32v4h-4z"],
  [LINEN, "M-10 9h20l2 4-4 .5-1 3.5-4-2-3 3-3-3-4 2-1-3.5-4-.5z"],
  [BROWN, "M-9-6q-4 8-2 13h22q2-5-2-13z"],
  ...FACE,
  [BROWN, "M0 4.5q-4-1-7 0 3 4 7 1.2 4 2.8 7-1.2-3-1-7 0zM-1.5 8.5h3L0 13z"],
  [LINEN, "M5-9q2-10 13-9-1 9-13 9z"],
  [INK, "M-16-6q6-1 8-2l1-7H6l2 7q2 1 8 2Q0-1-16-6z"],
  [GOLD, "M-7.7-10.5h15L8-8H-8z"],
];

/** @type {(coat: string) => Drawing} */
export const king = (coat) => [
  [coat, "M-21 46-19 22q1-9 12-12H7q11 3 12 12l2 24z"],
  [LINEN, "M-18 17q3-5 11-7H7q8 2 11 7L5 25v21H-5V25z"],
  [INK, oval(-11, 16, 0.6) + oval(11, 16, 0.6) + oval(0, 31, 0.6) + oval(0, 39, 0.6)],
  ["#d9d4c7", "M-9-6q-4 8-2 14h22q2-6-2-14z"],
  ...FACE,
  ["#d9d4c7", "M-8 2q3 4 8 2.5Q5 6 8 2q3 13-8 21Q-11 15-8 2z"],
  ["none", "M-2.5 7.5q2.5 1.5 5 0"],
  [GOLD, "M-9-5-12-18l7 6 5-9 5 9 7-6L9-5z"],
  [RED, oval(0, -9, 1.7) + oval(-12, -19, 1.4) + oval(12, -19, 1.4) + oval(0, -22, 1.4)],
];

/** @type {Drawing} */
export const jester = [
  [GREEN, "M-17 36V22q0-9 11-12h6v26z"],
  [RED, "M17 36V22q0-9-11-12H0v26z"],
  [GOLD, "M-7 9-16 19l9-2 7 8 7-8 9 2L7 9z"],
  ...FACE,
  [LINEN, "M-4.8 5h9.6Q4 9 0 9t-4.8-4z"],
  [RED, oval(0, 2.4, 1.5)],
  [BLUE, "M-5-7Q-5-20 3-25q0 9 3 18z"],
  [RED, "M-9-4q-2-8-8-3 0-12 9-10 6 2 8 12z"],
  [GREEN, "M9-4q2-8 8-3 0-12-9-10-6 2-8 12z"],
  [GOLD, `M-9-6.5h18v3H-9z${oval(-17, -5, 2)}${oval(17, -5, 2)}${oval(3.5, -26, 2)}`],
];

/** The vine that curls about an ace. @type {Drawing} */
export const garland = [
  ["none", "M0 25Q-21 22-21 2M0 25Q21 22 21 2"],
  [GREEN, "M-21 4q-4-5-1-10 4 4 1 10zM-19 14q-6-1-7-6 6 0 7 6zM-12 21q-5 3-10-1 5-3 10 1z"],
  [GREEN, "M21 4q4-5 1-10-4 4-1 10zM19 14q6-1 7-6-6 0-7 6zM12 21q5 3 10-1-5-3-10 1z"],
  [RED, "M0 25-8 22v7zM0 25l8-3v7z"],
  [GOLD, oval(0, 25, 2)],
];
