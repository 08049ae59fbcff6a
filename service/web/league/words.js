import { plural, words } from "../core/language.js";

/** @typedef {(n: number) => string} OfNumber */
/** @typedef {(text: string) => string} OfText */
/** @typedef {(one: string, other: string) => string} OfTexts */

export const w = words({
  en: {
    table: "Table",
    ratings: "Ratings",
    events: "Events",
    beer: "Beer",
    members: "Members",
    join: "Join the league",
    joined: "You are in the league.",
    /** @type {OfNumber} */
    youPlayIn: (n) => `You play in division ${n}`,
    /** @type {OfNumber} */
    division: (n) => `Division ${n}`,
    whichDivision: "Division",

    season: "Season",
    player: "Player",
    results: "Results",
    penalties: "Penalties",
    points: "Points",
    total: "Total",
    dropped: "Does not count",
    nobody: "Nobody plays here yet.",
    up: "▲ Up",
    down: "▼ Down",
    allCount: "Every result counts.",
    /** @type {OfNumber} */
    bestCount: (n) =>
      plural(n, { one: "The best result counts.", other: "The best # results count." }),
    arrows: "Those who are marked change division when the season closes.",
    newSeason: "New season",
    closeSeason: "Close the season",
    /** @type {OfNumber} */
    reallyCloseSeason: (n) => `Close season ${n} for good, and open the next?`,

    rating: "Rating",
    games: "Games",
    noRatings: "Ratings appear after the league’s first game.",
    /** @type {(rating: string, games: number) => string} */
    ratingAfter: (rating, n) => `${rating} after ${plural(n, { one: "# game", other: "# games" })}`,
    ratingHint: "Large dots are wins. A rating starts low, and firms up with every game.",
    /** @type {OfTexts} */
    chartLabel: (first, last) => `Rating game by game, from ${first} to ${last}`,
    gameByGame: "Game by game",
    when: "When",
    place: "Place",

    newFixtures: "New fixtures",
    fixturesHint: "A round robin of one division. Each table plays when it suits them.",
    daysForRound: "Days for each round",

    manage: "Manage",
    move: "Move",
    makeOrganiser: "Make an organiser",
    organisers: "Organisers",
    leave: "Leave",
    reallyLeave: "Leave the league?",
    remove: "Remove from the league",
    /** @type {OfText} */
    reallyRemove: (name) => `Remove ${name} from the league?`,
    release: "Remove",
    /** @type {OfText} */
    reallyRelease: (name) => `Should ${name} stop being an organiser?`,

    ledger: "Beer ledger",
    ledgerLead: "Last place buys one for the winner, who ticks it off. House bots do not count.",
    signInForBeer: "Sign in to see your beers",
    owedToYou: "Owed to you",
    youOwe: "You owe",
    stillOwed: "Still owed",
    settled: "Settled",
    allSquare: "All square.",
    nothingPaid: "Nothing has been paid yet.",
    /** @type {OfTexts} */
    owes: (debtor, creditor) => `${debtor} owes ${creditor}`,
    /** @type {OfTexts} */
    treated: (debtor, creditor) => `${debtor} treated ${creditor}`,
    /** @type {OfNumber} */
    beers: (n) => plural(n, { one: "# beer", other: "# beers" }),
    paid: "Tick off",
    onePaid: "Tick one off",
    undo: "Undo",
    tickedOff: "Ticked off",
    undone: "Tick undone",
  },
  cs: {
    table: "Tabulka",
    ratings: "Rating",
    events: "Turnaje",
    beer: "Piva",
    members: "Členové",
    join: "Přidat se do ligy",
    joined: "Jsi v lize.",
    youPlayIn: (n) => `Hraješ ${n}. divizi`,
    division: (n) => `${n}. divize`,
    whichDivision: "Divize",

    season: "Sezóna",
    player: "Hráč",
    results: "Výsledky",
    penalties: "Tresty",
    points: "Body",
    total: "Celkem",
    dropped: "Nepočítá se",
    nobody: "Tady zatím nikdo nehraje.",
    up: "▲ Postup",
    down: "▼ Sestup",
    allCount: "Počítají se všechny výsledky.",
    bestCount: (n) =>
      plural(n, {
        one: "Počítá se nejlepší výsledek.",
        few: "Počítají se # nejlepší výsledky.",
        other: "Počítá se # nejlepších výsledků.",
      }),
    arrows: "Označení hráči mění s koncem sezóny divizi.",
    newSeason: "Nová sezóna",
    closeSeason: "Uzavřít sezónu",
    reallyCloseSeason: (n) => `Nadobro uzavřít ${n}. sezónu a začít další?`,

    rating: "Rating",
    games: "Hry",
    noRatings: "Rating se objeví po první ligové hře.",
    ratingAfter: (rating, n) => `${rating} po ${plural(n, { one: "# hře", other: "# hrách" })}`,
    ratingHint: "Velké tečky jsou výhry. Rating začíná nízko a s každou hrou se zpřesňuje.",
    chartLabel: (first, last) => `Rating hru po hře, od ${first} do ${last}`,
    gameByGame: "Hra po hře",
    when: "Kdy",
    place: "Místo",

    newFixtures: "Nové ligové zápasy",
    fixturesHint: "Každý s každým v jedné divizi. Stůl si zahraje, kdy se mu to hodí.",
    daysForRound: "Dní na každé kolo",

    manage: "Upravit",
    move: "Přeřadit",
    makeOrganiser: "Jmenovat pořadatelem",
    organisers: "Pořadatelé",
    leave: "Odejít",
    reallyLeave: "Opravdu z ligy odejít?",
    remove: "Vyřadit z ligy",
    reallyRemove: (name) => `${name}: opravdu vyřadit z ligy?`,
    release: "Odvolat",
    reallyRelease: (name) => `${name}: opravdu odvolat?`,

    ledger: "Pivní účet",
    ledgerLead: "Poslední platí vítězi pivo a ten si ho odškrtne. Boti serveru se nepočítají.",
    signInForBeer: "Přihlas se a uvidíš svoje piva",
    owedToYou: "Kdo dluží tobě",
    youOwe: "Komu dlužíš ty",
    stillOwed: "Na sekeru",
    settled: "Vyrovnáno",
    allSquare: "Čistý tácek.",
    nothingPaid: "Zatím nikdo nic nezaplatil.",
    owes: (debtor, creditor) => `Platí ${debtor}, dostane ${creditor}`,
    treated: (debtor, creditor) => `${debtor} → ${creditor}`,
    beers: (n) => plural(n, { one: "# pivo", few: "# piva", other: "# piv" }),
    paid: "Odškrtnout",
    onePaid: "Odškrtnout jedno",
    undo: "Vrátit",
    tickedOff: "Odškrtnuto",
    undone: "Odškrtnutí vráceno",
  },
});
