/**
 * Has a bot play a game to its end, and returns the last view.
 * @param {Game} game
 * @param {Bot} bot
 * @param {{ signal?: AbortSignal }} [options]
 * @returns {Promise<View>}
 */
export function play(game: Game, bot: Bot, { signal }?: {
    signal?: AbortSignal;
}): Promise<View>;
import type { Game } from "./game.js";
import type { Bot } from "./types.js";
import type { View } from "./types.js";
