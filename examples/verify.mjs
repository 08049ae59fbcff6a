// Checks a Fero record's commitment, chain, cut, deals, draws, reshuffles and seal, as
// docs/proof.md specifies them. `fero verify` also judges the moves and checks the rulings.
//
//     node examples/verify.mjs FILE

import { createHash, createHmac, createPublicKey, verify } from "node:crypto";
import { readFileSync, realpathSync } from "node:fs";
import { fileURLToPath } from "node:url";

const SUITS = ["hearts", "leaves", "acorns", "bells"];
const RANKS = ["7", "8", "9", "10", "unter", "ober", "king", "ace"];
const PLAIN_CARDS = SUITS.flatMap((suit) => RANKS.map((rank) => `${suit}-${rank}`));
export const DECK = [...PLAIN_CARDS, "fero"];

const bytes = (hex) => Buffer.from(hex, "hex");
const hmac = (key, message) => createHmac("sha256", key).update(message).digest();
const same = (one, other) => canonical(one) === canonical(other);

export const sha256 = (hex) => createHash("sha256").update(bytes(hex)).digest("hex");
export const chainKey = (seed) => hmac(bytes(seed), "fero/chain");
export const shuffleKey = (seed, entropy) => hmac(bytes(seed), `fero/shuffle/${entropy.join(",")}`);

function check(holds, otherwise) {
  if (!holds) throw new Error(otherwise);
}

export function canonical(value) {
  if (Array.isArray(value)) return `[${value.map(canonical).join(",")}]`;
  if (value === null || typeof value !== "object") return JSON.stringify(value);
  const field = (name) => `${JSON.stringify(name)}:${canonical(value[name])}`;
  return `{${Object.keys(value).sort().map(field).join(",")}}`;
}

export function link(key, previous, body) {
  return hmac(key, Buffer.concat([bytes(previous), Buffer.from(canonical(body))])).toString("hex");
}

export function signs(seal, hash) {
  const jwk = { kty: "OKP", crv: "Ed25519", x: bytes(seal.public_key).toString("base64url") };
  const key = createPublicKey({ key: jwk, format: "jwk" });
  const named = seal.key_id === sha256(seal.public_key).slice(0, 16);
  return named && verify(null, bytes(hash), key, bytes(seal.signature));
}

function* words(key, label) {
  for (let n = 0; ; n++) {
    const block = hmac(key, `${label}/${n}`);
    for (let at = 0; at < block.length; at += 4) yield block.readUInt32BE(at);
  }
}

export function shuffle(key, label, cards) {
  const stream = words(key, label);
  const items = [...cards];
  for (let i = items.length - 1; i > 0; i--) {
    let word;
    do word = stream.next().value;
    while (word >= 2 ** 32 - (2 ** 32 % (i + 1)));
    const j = word % (i + 1);
    [items[i], items[j]] = [items[j], items[i]];
  }
  return items;
}

function checkCut({ cuts, dealer }, key, seats) {
  const rank = ({ card }) => RANKS.indexOf(card.split("-")[1]);
  let cutting = [...Array(seats).keys()];
  const due = [];
  while (cutting.length > 1) {
    const deck = shuffle(key, `cut/${due.length + 1}`, PLAIN_CARDS);
    const cut = cutting.map((seat, index) => ({ seat, card: deck[index] }));
    const highest = Math.max(...cut.map(rank));
    cutting = cut.filter((one) => rank(one) === highest).map(({ seat }) => seat);
    due.push(cut);
  }
  check(same([cuts, dealer], [due, cutting[0]]), "the seed gives another cut");
}

function checkDeal(event, deck) {
  const dealt = event.passed_hands ?? event.hands;
  const hands = dealt.map(() => []);
  const stock = [...deck];
  for (let lap = 0; dealt.some((hand) => lap < hand.length); lap++) {
    for (let step = 1; step <= dealt.length; step++) {
      const seat = (event.dealer + step) % dealt.length;
      if (lap < dealt[seat].length) hands[seat].push(stock.shift());
    }
  }
  const top = stock.shift();
  const sorted = hands.map((hand) => DECK.filter((card) => hand.includes(card)));
  check(same([dealt, event.top, event.stock], [sorted, top, stock]), "the seed gives another deal");
}

// Gives a function that checks each event's cards in turn.
function cardChecker({ seed, settings, ...created }) {
  const reserved = [...(created.reserved ?? [])];
  const entropy = [];
  const key = () => shuffleKey(seed, entropy);
  let rounds = 0;
  let pile = [];
  let stock = [];
  return (event) => {
    switch (event.type) {
      case "player_joined":
        entropy[event.seat] = event.entropy ?? "";
        break;
      case "seat_vacated":
        if (!reserved.length) entropy.splice(event.seat, 1);
        break;
      case "seats_released":
        for (const player of event.players) {
          const seat = reserved.findIndex((reservation) => reservation.player === player);
          for (const perSeat of [reserved, entropy]) perSeat.splice(seat, 1);
        }
        break;
      case "cards_cut":
        checkCut(event, key(), entropy.length);
        break;
      case "round_dealt": {
        check(event.number === ++rounds, `this should be round ${rounds}`);
        const arranged = settings.practice?.decks?.[rounds - 1];
        checkDeal(event, arranged ?? shuffle(key(), `deal/${rounds}`, DECK));
        [pile, stock] = [[event.top], [...event.stock]];
        break;
      }
      case "cards_played":
        pile.push(...event.cards);
        break;
      case "cards_drawn":
        check(same(event.cards, stock.splice(0, event.cards.length)), "the stock has other cards");
        break;
      case "pile_shuffled": {
        const cards = shuffle(key(), `stock/${event.seq}`, pile.splice(0, pile.length - 1));
        check(same(event.cards, cards), "the seed gives another stock");
        stock.push(...cards);
      }
    }
  };
}

export function checkRecord(record) {
  check(record?.format === "fero-record" && record.version === 1, "Not a record of version 1");
  const [first] = record.events;
  check(first, "Event 1: it is missing");
  const checkCards = cardChecker(first);
  let previous = "00".repeat(32);
  for (const [index, event] of record.events.entries()) {
    try {
      const { hash, ...body } = event;
      check(body.seq === index + 1, "it is missing or out of place");
      if (index === 0) {
        check(sha256(first.seed) === first.commitment, "the seed is not the one committed to");
        check(record.seed === first.seed && record.game === first.game, "it is another game's");
      }
      previous = link(chainKey(first.seed), previous, body);
      check(hash === previous, "it does not match its hash");
      checkCards(body);
    } catch (error) {
      throw new Error(`Event ${index + 1}: ${error.message}`);
    }
  }
  const over = ["game_finished", "game_abandoned"].includes(record.events.at(-1).type);
  check(over, `Event ${record.events.length + 1}: it is missing`);
  check(signs(record.seal, previous), "The seal does not sign the last event");
}

if (process.argv[1] && realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)) {
  try {
    check(process.argv.length === 3, "Usage: node verify.mjs FILE");
    const record = JSON.parse(new TextDecoder().decode(readFileSync(process.argv[2])));
    checkRecord(record);
    console.log(`Sound: ${record.events.length} events, sealed by ${record.seal.public_key}`);
  } catch (error) {
    console.error(error.message.replace(/\p{C}/gu, " "));
    process.exitCode = 1;
  }
}
