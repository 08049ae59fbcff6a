// The guided game, turn by turn. The decks, the bots' script and the coach's step all come from it.

/** @import { Api } from "../core/types.js" */
/** @import { Command } from "../play/following.js" */
/**
 * @typedef {"suit" | "rank" | "draw" | "seven" | "stand" | "dearer" | "last-card" | "close"
 *   | "unter" | "rychlik" | "fero" | "challenge"} Topic
 */
/**
 * A turn that neither lays nor draws is a stand, or with `challenges` a challenge of that seat.
 * @typedef {{ teaches?: Topic, lays?: Api["Card"][], names?: Api["Rank"], draws?: Api["Card"][],
 *   challenges?: number }} Turn
 * @typedef {{ hands: Api["Card"][][], top: Api["Card"], laps: Turn[][] }} Round
 */
/**
 * What the learner is to do now. With no `move`, the others are playing.
 * @typedef {{ topic: Topic, number: number, move?: Command }} Step
 */

const SEATS = 3;
const LEARNER = 0;
/** The seat that loses the count, and then its last starting card for cheating. */
export const CHEAT = 2;

/** @type {Round[]} The learner leads in each, and a lap is a turn for each seat. */
const ROUNDS = [
  {
    hands: [
      ["hearts-9", "bells-king", "acorns-7", "leaves-9", "leaves-8"],
      ["hearts-king", "bells-10", "bells-9", "acorns-10", "bells-8"],
      ["bells-7", "acorns-ace"],
    ],
    top: "hearts-10",
    laps: [
      [
        { teaches: "suit", lays: ["hearts-9"] },
        { lays: ["hearts-king"] },
        { draws: ["leaves-10"] },
      ],
      [{ teaches: "rank", lays: ["bells-king"] }, { lays: ["bells-10"] }, { draws: ["acorns-9"] }],
      [{ teaches: "draw", draws: ["bells-ober"] }, { lays: ["bells-9"] }, { lays: ["bells-7"] }],
      [
        { teaches: "seven", lays: ["acorns-7"] },
        { draws: ["leaves-king", "hearts-unter", "acorns-unter", "acorns-king"] },
        { lays: ["acorns-ace"] },
      ],
      [{ teaches: "stand" }, { lays: ["acorns-10"] }, { lays: ["leaves-10"] }],
      [
        { teaches: "dearer", lays: ["leaves-9"] },
        { lays: ["leaves-king"] },
        { draws: ["hearts-ace"] },
      ],
      // Nobody lays a card here, so the time to call never runs out (L2).
      [{ teaches: "last-card", lays: ["leaves-8"] }, {}, { draws: ["hearts-8"] }],
      [{ teaches: "close", lays: ["bells-ober"] }],
    ],
  },
  {
    hands: [
      ["hearts-10", "bells-10", "bells-unter", "acorns-king", "fero"],
      ["hearts-9", "hearts-7", "bells-7", "bells-9", "bells-ace"],
      ["hearts-king"],
    ],
    top: "leaves-9",
    laps: [
      [
        { teaches: "unter", lays: ["bells-unter"], names: "10" },
        { draws: ["acorns-10"] },
        { draws: ["leaves-7"] },
      ],
      [
        { teaches: "rychlik", lays: ["hearts-10", "bells-10"] },
        { lays: ["acorns-10"] },
        { draws: ["bells-king"] },
      ],
      // The hands pass, so each bot lays a card that was dealt to the seat before it.
      [{ teaches: "fero", lays: ["fero"] }, { lays: ["acorns-king"] }, { lays: ["hearts-9"] }],
      [{ teaches: "challenge", challenges: CHEAT }],
    ],
  },
];

/** Every turn, with its round, its seat, and the cards that may then be on top of the pile. */
const TURNS = ROUNDS.flatMap(({ top, laps }, index) => {
  let on = [top];
  return laps.flat().map((turn, number) => {
    const placed = { ...turn, round: index + 1, seat: number % SEATS, on };
    on = turn.lays ?? on;
    return placed;
  });
});

export const TOPICS = TURNS.flatMap(({ teaches }) => teaches ?? []);

/**
 * Returns the table to create.
 * @param {Api["Card"][]} pack
 * @returns {Api["NewGame"]}
 */
export function lessonTable(pack) {
  const script = TURNS.filter(({ seat }) => seat !== LEARNER).flatMap(({ round, seat, on, lays }) =>
    on.map((card) => ({ round, seat, on: card, cards: lays })),
  );
  const practice = {
    dealer: SEATS - 1,
    starting_cards: ROUNDS[0].hands.map((hand) => hand.length),
    decks: ROUNDS.map((round) => deck(round, pack)),
    script,
  };
  return { seats: SEATS, turn_seconds: null, pause_seconds: 2.5, break_seconds: 0, practice };
}

/**
 * Returns the step that the game has reached, or null if it is not at any turn of the lesson.
 * @param {Api["View"]} view
 * @returns {Step | null}
 */
export function stepOf({ round, you }) {
  if (!round || !you) return null;
  if (round.closer === LEARNER) return step("close");
  const index = TURNS.findIndex(
    (turn) =>
      turn.round === round.number && turn.seat === round.turn && turn.on.includes(round.top),
  );
  if (index < 0) return null;
  if (you.owes_call) return step("last-card", { type: "call" });
  const turn = TURNS[index - TURNS[index].seat];
  if (
    !turn.teaches ||
    turn.lays?.some((card) => round.turn === LEARNER && !you.hand.includes(card))
  )
    return null;
  return step(turn.teaches, round.turn === LEARNER ? moveOf(turn) : undefined);
}

/**
 * Whether the command is the move asked for. Cards may be laid in any order.
 * @param {Command} command
 * @param {Command} move
 */
export function isMove(command, move) {
  /** @param {Command} each */
  const gist = (each) =>
    each.type === "play"
      ? String([[...each.cards].sort(), each.rank])
      : String([each.type, "seat" in each && each.seat]);
  return gist(command) === gist(move);
}

/**
 * @param {Topic} topic
 * @param {Command} [move]
 */
function step(topic, move) {
  return { topic, number: TOPICS.indexOf(topic) + 1, move };
}

/**
 * @param {Turn} turn
 * @returns {Command}
 */
function moveOf({ lays, names, draws, challenges }) {
  if (lays) return { type: "play", cards: lays, rank: names };
  if (challenges !== undefined) return { type: "challenge", seat: challenges };
  return { type: draws ? "draw" : "stand" };
}

/**
 * Stacks the pack so that it deals those hands (D2), and then gives each turn its draws.
 * @param {Round} round
 * @param {Api["Card"][]} pack
 */
function deck({ hands, top, laps }, pack) {
  const dealt = hands[LEARNER].flatMap((_, lap) => hands.flatMap((hand) => hand[lap] ?? []));
  return [...new Set([...dealt, top, ...laps.flat().flatMap(({ draws }) => draws ?? []), ...pack])];
}
