import { number, plural, words } from "../core/language.js";

/** @typedef {(text: string) => string} OfText */
/** @typedef {(count: number) => string} OfCount */

export const w = words({
  en: {
    game: "Game",
    you: "you",
    bot: "bot",
    left: "left",

    seatKept: "There is a seat for you at the table.",
    sitDown: "Take a seat",
    tooLate: "No seat is left, but you can watch.",
    /** @type {OfCount} */
    waitingFor: (n) => plural(n, { one: "Waiting for one more", other: "Waiting for # more" }),
    freeSeat: "Free seat",
    notHere: "not here yet",
    checkIn: "Check in",
    checkInEnds: "Time left to check in:",
    countMeIn: "Count me in",
    startWithBots: "Start with bots",
    addBot: "Add a bot",
    leave: "Leave",
    inviteFriends: "Let your friends scan this",
    inviteByLogin: "Invite by login",
    login: "Their login",
    loginHint: "What they sign in with, not their name at the table.",
    invite: "Invite",
    /** @type {OfText} */
    invited: (who) => `${who} is invited.`,
    toTournament: "To the tournament",

    modes: { pub: "pub rules", strict: "strict rules" },
    /** @type {OfCount} */
    perTurn: (seconds) => `${number(seconds)} s a turn`,
    noClock: "no clock",
    public: "public",
    practice: "practice",
    /** @type {OfText} */
    playedFor: (forfeit) => `for: ${forfeit}`,
    /** @type {OfText} */
    lastDeal: (time) => `no new deal after ${time}`,

    yourTurn: "Your turn",
    /** @type {OfText} */
    turnOf: (who) => `${who} to play`,
    layOrCall: "Lay it, or call",
    closed: "The round is closed",
    paused: "Paused by a referee",
    hurry: "Time is nearly up.",
    movesLost: "The server lost the last moves. Play goes on from here.",
    hints: "Hints",
    yourHand: "Your hand",
    emptyHand: "No cards, but you are still in the round.",
    fits: "fits",
    /** @type {OfCount} */
    laidAs: (place) => `number ${place} to be laid`,
    chooseFirst: "Choose a card first.",
    draw: "Draw",
    lay: "Lay",
    /** @type {OfCount} */
    laySeveral: (n) => `Lay ${n}`,
    stand: "Stand",
    accept: "Accept",
    call: "Last card!",
    andLay: "and lay",
    challenge: "Challenge",
    name: { suit: "Name a suit", rank: "Name a rank" },

    menu: "This table",
    history: "What happened",
    prices: "What the cards cost",
    /** @type {(points: number, challenges: number) => string} */
    standing: (points, challenges) =>
      `You hold ${plural(points, { one: "# point", other: "# points" })}, and have ` +
      `${plural(challenges, { one: "# false alarm", other: "# false alarms" })} left this round.`,
    rules: "The rules",
    resign: "Resign",
    reallyResign: "Leave the match, and take the last place?",

    count: "The count",
    caught: "Caught!",
    thrownIn: "The round is thrown in",
    rule: "Rule",
    /** @type {OfCount} */
    points: (n) => plural(n, { one: "# point", other: "# points" }),
    /** @type {OfCount} */
    cost: (n) => plural(n, { one: "−# starting card", other: "−# starting cards" }),
    playOn: "Play on",

    youWin: "You win!",
    /** @type {OfText} */
    wins: (who) => `${who} wins`,
    sharedWin: "First place is shared",
    noResult: "No result",
    unseated: "You no longer sit at this table",
    /** @type {(buyer: string, drinker: string) => string} */
    buys: (buyer, drinker) => `${buyer} buys ${drinker} a beer.`,
    /** @type {(buyer: string, drinker: string, forfeit: string) => string} */
    owes: (buyer, drinker, forfeit) => `${buyer} owes ${drinker}: ${forfeit}`,
    rulings: {
      amend: "A referee has changed the places.",
      void: "A referee has voided this game.",
    },
    abandoned: {
      deserted: "Everybody left the table.",
      idle: "Nothing happened here for a week.",
      voided: "The game was stopped.",
      no_show: "Too few players checked in.",
      called_off: "The tournament called this table off.",
      exposed: "The server lost the ending after the cards had been shown.",
    },
    rematch: "Rematch",
    /** @type {(who: string, count: number) => string} */
    wantRematch: (who, count) => `${who} ${count > 1 ? "want" : "wants"} a rematch.`,
    replay: "Watch the replay",
    home: "Home",
  },
  cs: {
    game: "Hra",
    you: "ty",
    bot: "bot",
    left: "mimo hru",

    seatKept: "U stolu ti drží místo.",
    sitDown: "Přisednout",
    tooLate: "Místo už není, ale můžeš se dívat.",
    waitingFor: (n) =>
      plural(n, { one: "Chybí ještě jeden", few: "Chybějí ještě #", other: "Chybí ještě #" }),
    freeSeat: "Volná židle",
    notHere: "ještě tu není",
    checkIn: "Jsem tady",
    checkInEnds: "Na příchod zbývá:",
    countMeIn: "Jdu do toho",
    startWithBots: "Začít s boty",
    addBot: "Přidat bota",
    leave: "Odejít",
    inviteFriends: "Dej to naskenovat kamarádům",
    inviteByLogin: "Pozvat podle účtu",
    login: "Přihlašovací jméno",
    loginHint: "To, kterým se přihlašuje, ne jméno u stolu.",
    invite: "Pozvat",
    invited: (who) => `${who} má pozvánku.`,
    toTournament: "Zpět na turnaj",

    modes: { pub: "hospodská pravidla", strict: "přísná pravidla" },
    perTurn: (seconds) => `${number(seconds)} s na tah`,
    noClock: "bez hodin",
    public: "veřejný stůl",
    practice: "trénink",
    playedFor: (forfeit) => `v sázce: ${forfeit}`,
    lastDeal: (time) => `rozdává se do ${time}`,

    yourTurn: "Jsi na tahu",
    turnOf: (who) => `Hraje ${who}`,
    layOrCall: "Vylož, nebo hlas",
    closed: "Kolo je zavřené",
    paused: "Přerušeno rozhodčím",
    hurry: "Dochází ti čas.",
    movesLost: "Server přišel o poslední tahy. Hraje se dál odtud.",
    hints: "Radit",
    yourHand: "Tvoje karty",
    emptyHand: "Nemáš karty, ale hraješ dál.",
    fits: "pasuje",
    laidAs: (place) => `${place}. v pořadí`,
    chooseFirst: "Nejdřív vyber kartu.",
    draw: "Líznout",
    lay: "Vyložit",
    laySeveral: (n) => `Vyložit ${n}`,
    stand: "Stojím",
    accept: "Souhlasím",
    call: "Poslední karta!",
    andLay: "a vyložit",
    challenge: "Chyba!",
    name: { suit: "Na jakou barvu měníš?", rank: "Na jakou hodnotu měníš?" },

    menu: "Tenhle stůl",
    history: "Co se dělo",
    prices: "Kolik karty stojí",
    standing: (points, challenges) =>
      `V ruce máš ${plural(points, { one: "# bod", few: "# body", other: "# bodů" })}. ` +
      `V tomhle kole ti ${plural(challenges, {
        one: "zbývá # planý poplach",
        few: "zbývají # plané poplachy",
        other: "zbývá # planých poplachů",
      })}.`,
    rules: "Pravidla",
    resign: "Vzdát",
    reallyResign: "Odejít od stolu a skončit poslední?",

    count: "Počítá se",
    caught: "Chyba!",
    thrownIn: "Kolo se ruší",
    rule: "Pravidlo",
    points: (n) => plural(n, { one: "# bod", few: "# body", other: "# bodů" }),
    cost: (n) => plural(n, { one: "o # kartu míň", few: "o # karty míň", other: "o # karet míň" }),
    playOn: "Hrát dál",

    youWin: "Vyhráváš!",
    wins: (who) => `Vyhrává ${who}`,
    sharedWin: "O první místo se dělí",
    noResult: "Bez výsledku",
    unseated: "U tohohle stolu už nesedíš",
    buys: (buyer, drinker) => `Pivo platí ${buyer}, pije ${drinker}.`,
    owes: (buyer, drinker, forfeit) => `Platí ${buyer}, dostává ${drinker}: ${forfeit}`,
    rulings: { amend: "Pořadí změnil verdikt rozhodčího.", void: "Hru zrušil verdikt rozhodčího." },
    abandoned: {
      deserted: "Všichni odešli od stolu.",
      idle: "Týden se tu nic nedělo.",
      voided: "Hra byla zastavena.",
      no_show: "Nepřišlo dost hráčů.",
      called_off: "Turnaj tenhle stůl odvolal.",
      exposed: "Server přišel o konec hry, když už byly karty odkryté.",
    },
    rematch: "Odveta",
    wantRematch: (who, count) => `${who} ${count > 1 ? "chtějí" : "chce"} odvetu.`,
    replay: "Pustit záznam",
    home: "Domů",
  },
});
