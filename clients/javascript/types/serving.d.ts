/** @import { Client } from "./client.js" */
/** @import { Api, Bot } from "./types.js" */
/**
 * Plays all the player's games, and checks in at its tournaments' tables, until the signal aborts.
 * With `accept` it also takes the invitations that this approves, declines the others, and agrees
 * to rematches. A refusal at one table is logged. Any other error ends them all, and is thrown.
 * @param {Client} client
 * @param {Bot} bot
 * @param {{ accept?: (invitation: Api["Invitation"]) => boolean, signal?: AbortSignal }} [options]
 */
export function serve(client: Client, bot: Bot, { accept, signal }?: {
    accept?: (invitation: Api["Invitation"]) => boolean;
    signal?: AbortSignal;
}): Promise<void>;
import type { Client } from "./client.js";
import type { Bot } from "./types.js";
import type { Api } from "./types.js";
