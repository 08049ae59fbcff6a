/** @import { Game } from "./game.js" */
/** @import { Api, Bot, Move, View } from "./types.js" */
/**
 * Has a bot play a game to its end, and returns the last view.
 * @param {Game} game
 * @param {Bot} bot
 * @param {{ signal?: AbortSignal }} [options]
 */
export function play(game: Game, bot: Bot, { signal }?: {
    signal?: AbortSignal;
}): Promise<{
    id: string;
    seq: number;
    status: import("../types/api.js").components["schemas"]["GameStatus"];
    paused: boolean;
    mode: import("../types/api.js").components["schemas"]["Mode"];
    practice: boolean;
    settings: import("../types/api.js").components["schemas"]["SettingsView"];
    rules_version: number;
    rules: import("../types/api.js").components["schemas"]["HouseRules"];
    seats: import("../types/api.js").components["schemas"]["SeatView"][];
    reveal?: import("../types/api.js").components["schemas"]["Wait"] | null;
    round: import("../types/api.js").components["schemas"]["RoundView"] | null;
    last_round: import("../types/api.js").components["schemas"]["LastRound"] | null;
    result: import("../types/api.js").components["schemas"]["Result"] | null;
    ruling: import("../types/api.js").components["schemas"]["Outcome"] | null;
    tournament?: import("../types/api.js").components["schemas"]["TournamentView"] | null;
    league?: string | null;
    forfeit?: string | null;
    external_id?: string | null;
    you: import("../types/api.js").components["schemas"]["You"] | null;
    invite: string | null;
}>;
import type { Game } from "./game.js";
import type { Bot } from "./types.js";
