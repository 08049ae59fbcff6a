// How events are told. The Czech is in the present tense, which needs no player's gender.

import { plural, words } from "../core/language.js";

/** @typedef {(who: string) => string} OfPlayer */

export const told = words({
  en: {
    /** @type {OfPlayer} */
    joins: (who) => `${who} sits down.`,
    /** @type {OfPlayer} */
    deals: (who) => `${who} deals and turns up`,
    toMatch: (/** @type {string} */ card) => `(follow: ${card})`,
    /** @type {OfPlayer} */
    lays: (who) => `${who} lays`,
    names: (/** @type {string} */ what) => `and names ${what}`,
    /** @type {(who: string, count: number) => string} */
    draws: (who, count) => `${who} draws ${plural(count, { one: "a card", other: "# cards" })}`,
    /** @type {OfPlayer} */
    stands: (who) => `${who} stands`,
    /** @type {OfPlayer} */
    calls: (who) => `${who}: “Last card!”`,
    /** @type {OfPlayer} */
    accepts: (who) => `${who} accepts the close`,
    /** @type {OfPlayer} */
    leaves: (who) => `${who} leaves the match`,
    timeRanOut: "(out of time)",
    /** @type {(who: string, whom: string, fault: string) => string} */
    catches: (who, whom, fault) => `${who} catches ${whom}: ${fault}.`,
    /** @type {(who: string, whom: string) => string} */
    falseAlarm: (who, whom) => `${who} challenges ${whom}. False alarm!`,
    /** @type {(who: string, count: number) => string} */
    loses: (who, count) =>
      `${who} loses ${plural(count, { one: "a starting card", other: "# starting cards" })}.`,
    hands_passed: "Fero! Every hand moves on.",
    pile_shuffled: "The pile is shuffled into a new stock.",
    clock_restarted: "The clock starts again.",
    time_added: "The server was down, so the time limit is extended.",
    game_paused: "A referee has stopped play.",
    game_resumed: "Play goes on.",
    referee_looked: "A referee has looked at the cards.",
    game_finished: "The match is over.",
    faults: {
      did_not_wait: "not waiting for a decision",
      out_of_turn: "playing out of turn",
      drew_twice: "drawing twice",
      no_rychlik: "a rychlík without the right to one",
      mixed_ranks: "mixed ranks",
      ignored_penalty: "ignoring a penalty",
      does_not_fit: "a card that does not fit",
      missed_call: "not calling “last card”",
    },
  },
  cs: {
    joins: (who) => `${who} si sedá ke stolu.`,
    deals: (who) => `${who} rozdává a otáčí`,
    toMatch: (card) => `(platí ${card})`,
    lays: (who) => `${who} vykládá`,
    names: (what) => `a mění: ${what}`,
    draws: (who, count) =>
      `${who} si líže ${plural(count, { one: "kartu", few: "# karty", other: "# karet" })}`,
    stands: (who) => `${who} stojí`,
    calls: (who) => `${who}: „Poslední karta!“`,
    accepts: (who) => `${who} souhlasí se zavřením`,
    leaves: (who) => `${who} odchází od stolu`,
    timeRanOut: "(vypršel čas)",
    catches: (who, whom, fault) => `${who} hlásí chybu a ${whom} pyká: ${fault}.`,
    falseAlarm: (who, whom) => `${who} hlásí chybu, ale ${whom} hraje čistě. Planý poplach!`,
    loses: (who, count) =>
      `${who} přichází o ${plural(count, { one: "kartu", few: "# karty", other: "# karet" })}.`,
    hands_passed: "Fero! Všichni posílají karty dál.",
    pile_shuffled: "Odhozené karty se míchají do balíčku.",
    clock_restarted: "Čas běží znovu.",
    time_added: "Server neběžel, a tak se časový limit prodlužuje.",
    game_paused: "Rozhodčí přerušuje hru.",
    game_resumed: "Hraje se dál.",
    referee_looked: "Rozhodčí se dívá do karet.",
    game_finished: "Je dohráno.",
    faults: {
      did_not_wait: "tah, když se jiný ještě rozmýšlel",
      out_of_turn: "tah mimo pořadí",
      drew_twice: "dvojí líznutí",
      no_rychlik: "rychlík bez nároku",
      mixed_ranks: "různé hodnoty najednou",
      ignored_penalty: "nesplněný postih",
      does_not_fit: "karta, která nepasuje",
      missed_call: "nenahlášená poslední karta",
    },
  },
});
