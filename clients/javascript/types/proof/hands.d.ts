/** @import { Stored } from "./checks.js" */
export class Hands {
    /** @param {Stored} deal A `round_dealt`. */
    constructor({ hands, passed_hands, top }: Stored);
    /** @param {Stored} event */
    follow({ type, seat, cards, hands, reverses }: Stored): void;
    #private;
}
import type { Stored } from "./checks.js";
