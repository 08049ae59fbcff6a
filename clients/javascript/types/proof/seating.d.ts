/** @import { Stored } from "./checks.js" */
/**
 * @typedef {object} Seat
 * @property {string} player
 * @property {boolean} [absent] The seat is reserved, and nobody is in it.
 * @property {string} [hash] What it has committed to.
 * @property {string} [entropy]
 * @property {number} [revealedIn] The `seq` of its reveal.
 */
export class Seating {
    /** @param {Stored} created Event 1. */
    constructor({ rules, settings, reserved }: Stored);
    /** @type {"open" | "revealing" | "settled"} Nothing is revealed unless someone has committed. */
    phase: "open" | "revealing" | "settled";
    /** The `seq` of the event that asked for the secrets. */
    askedIn: number;
    /** @type {Seat[]} */
    seats: Seat[];
    /** @param {Stored} event */
    follow(event: Stored): void;
    #private;
}
export type Seat = {
    player: string;
    /**
     * The seat is reserved, and nobody is in it.
     */
    absent?: boolean | undefined;
    /**
     * What it has committed to.
     */
    hash?: string | undefined;
    entropy?: string | undefined;
    /**
     * The `seq` of its reveal.
     */
    revealedIn?: number | undefined;
};
import type { Stored } from "./checks.js";
