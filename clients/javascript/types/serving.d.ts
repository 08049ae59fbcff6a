/** @import { Client } from "./client.js" */
/** @import { Api, Body, Bot } from "./types.js" */
/** @typedef {(invitation: Api["Invitation"]) => boolean | Promise<boolean>} Approval */
/** @typedef {Body<"post", "/v1/tournaments/{tournament}/entrants">} Entry */
/**
 * Plays all the player's games, and checks in at its tournaments' tables, until the signal aborts.
 * With `accept` it also takes the invitations that this approves, declines the others, and agrees
 * to rematches. A refusal at one table is logged. Any other error ends them all, and is thrown.
 * @param {Client} client
 * @param {Bot} bot
 * @param {{ accept?: Approval, signal?: AbortSignal }} [options]
 */
export function serve(client: Client, bot: Bot, { accept, signal }?: {
    accept?: Approval;
    signal?: AbortSignal;
}): Promise<void>;
/**
 * Enters the tournament, unless it already has, and plays its tables until it is over or the
 * signal aborts.
 * @param {Client} client
 * @param {Bot} bot
 * @param {string} tournament
 * @param {Partial<Entry> & { signal?: AbortSignal }} [options] Such as its `invite`.
 */
export function playTournament(client: Client, bot: Bot, tournament: string, { signal, ...body }?: Partial<Entry> & {
    signal?: AbortSignal;
}): Promise<void>;
export type Approval = (invitation: Api["Invitation"]) => boolean | Promise<boolean>;
export type Entry = Body<"post", "/v1/tournaments/{tournament}/entrants">;
import type { Client } from "./client.js";
import type { Bot } from "./types.js";
import type { Api } from "./types.js";
import type { Body } from "./types.js";
