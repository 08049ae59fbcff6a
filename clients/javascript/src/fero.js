// A client for Fero, the Czech pub card game. README.md shows how to use it.

export { Client } from "./client.js";
export { Refused, UnknownRecord, Unreachable, Unsound } from "./errors.js";
export { Game } from "./game.js";
export { playTournament, serve } from "./serving.js";
export { SignIn } from "./sign-in.js";
export { Socket } from "./socket.js";
export { noteHostKeys, verifyGame, verifyRecord } from "./verifying.js";

/** @typedef {import("./types.js").Api} Api */
/** @typedef {import("./types.js").Bot} Bot */
/** @typedef {import("./types.js").Message} Message */
/** @typedef {import("./types.js").Move} Move */
/** @typedef {import("./types.js").Proof} Proof */
/** @typedef {import("./types.js").Storage} Storage */
/** @typedef {import("./types.js").View} View */
