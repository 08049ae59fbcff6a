// A client for Fero, the Czech pub card game. README.md shows how to use it.

export { defaultMove, play } from "./bot.js";
export { Client } from "./client.js";
export { isTransient, Problem, Unreachable } from "./errors.js";
export { Game } from "./game.js";

/** @typedef {import("./types.js").Api} Api */
/** @typedef {import("./types.js").Bot} Bot */
/** @typedef {import("./types.js").Message} Message */
/** @typedef {import("./types.js").Move} Move */
/** @typedef {import("./types.js").Storage} Storage */
/** @typedef {import("./types.js").View} View */
