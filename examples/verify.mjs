// Checks a Fero record's commitment, chain, entropy, cut, deals, draws, reshuffles, seal and
// rulings, as docs/proof.md specifies them. `fero verify` also judges the moves.
//
//     node examples/verify.mjs FILE

import { createHash, createHmac, createPublicKey, verify } from "node:crypto";
import { readFileSync, realpathSync } from "node:fs";
import { fileURLToPath } from "node:url";

const SUITS = ["hearts", "leaves", "acorns", "bells"];
const RANKS = ["7", "8", "9", "10", "unter", "ober", "king", "ace"];
const PLAIN_CARDS = SUITS.flatMap((suit) => RANKS.map((rank) => `${suit}-${rank}`));
export const DECK = [...PLAIN_CARDS, "fero"];

const VERSIONS = new Map([
  [1, { openEntropy: true, stockLabel: ({ seq }) => `stock/${seq}` }],
  [2, { openEntropy: false, stockLabel: ({ round, count }) => `stock/${round}/${count}` }],
]);
const VERDICTS = ["dismiss", "amend", "void"];

const bytes = (hex) => Buffer.from(hex, "hex");
const hmac = (key, message) => createHmac("sha256", key).update(message).digest();
const same = (one, other) => canonical(one) === canonical(other);

export const sha256 = (hex) => createHash("sha256").update(bytes(hex)).digest("hex");
export const stockLabel = (version, reshuffle) => VERSIONS.get(version).stockLabel(reshuffle);
export const chainKey = (seed) => hmac(bytes(seed), "fero/chain");
export const shuffleKey = (seed, entropy) => hmac(bytes(seed), `fero/shuffle/${entropy.join(",")}`);

function check(holds, otherwise) {
  if (!holds) throw new Error(otherwise);
}

function about(name, checks) {
  try {
    checks();
  } catch (error) {
    throw new Error(`${name}: ${error.message}`);
  }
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

// Follows who sits where, and what each has committed to and revealed.
class Seating {
  phase = "open"; // then "revealing", if anyone has committed, and then "settled"

  constructor({ rules, settings, reserved = [] }) {
    this.version = VERSIONS.get(rules);
    this.size = settings.seats;
    this.reserved = reserved.length > 0;
    this.seats = reserved.map(({ player }) => ({ player, absent: true }));
  }

  get unrevealed() {
    return this.seats.flatMap(({ hash, entropy }, seat) => (hash && !entropy ? [seat] : []));
  }

  checkFull() {
    const full = this.reserved || this.seats.length === this.size;
    check(full && !this.seats.some(({ absent }) => absent), "the table is not full");
  }

  follow(event) {
    switch (event.type) {
      case "player_joined":
      case "seat_vacated":
      case "seats_released":
      case "table_shrunk":
        check(this.phase === "open", "the seats are already fixed");
        this.reseat(event);
        break;
      case "entropy_awaited":
        check(this.phase === "open", "the seats are already fixed");
        this.checkFull();
        check(same(event.seats, this.unrevealed), "other seats have committed");
        this.phase = "revealing";
        break;
      case "entropy_revealed": {
        const awaited = this.phase === "revealing" && this.unrevealed.includes(event.seat);
        check(awaited, "this reveal is not awaited");
        // The key is made from the text, so a second spelling would be a second deal.
        const plain = typeof event.entropy === "string" && /^[0-9a-f]{64}$/.test(event.entropy);
        check(plain, "the entropy is not 64 lower-case hex digits");
        const seat = this.seats[event.seat];
        check(sha256(event.entropy) === seat.hash, "the entropy is not the one committed to");
        seat.entropy = event.entropy;
        break;
      }
      case "entropy_withheld":
        check(this.phase === "revealing", "no entropy is awaited");
        check(same(event.seats, this.unrevealed), "other seats have withheld");
        this.phase = "settled";
        break;
      case "cards_cut":
      case "round_dealt":
        this.checkFull();
        check(this.phase === "settled" || !this.unrevealed.length, "entropy is still to come");
        this.phase = "settled";
    }
  }

  reseat({ type, seat, player, players, seats, entropy, entropy_hash: hash }) {
    if (type === "player_joined") {
      check(this.version.openEntropy || entropy == null, "these rules take no open entropy");
      check(this.reserved ? this.seats[seat]?.absent : seat === this.seats.length, "no such seat");
      this.seats[seat] = { player, hash, entropy, open: Boolean(entropy) };
    } else if (type === "seat_vacated") {
      check(this.seats[seat]?.player === player, "that is another player's seat");
      this.seats.splice(seat, 1, ...(this.reserved ? [{ player, absent: true }] : []));
    } else if (type === "seats_released") {
      this.seats = this.seats.filter((one) => !players.includes(one.player));
    } else {
      check(seats === this.seats.length, "another number of players is seated");
      this.size = seats;
    }
  }
}

// Gives a function that checks each event's cards in turn.
function cardChecker({ seed, settings, rules }, seating) {
  const entropy = () => seating.seats.map((seat) => seat.entropy ?? "");
  const key = () => shuffleKey(seed, entropy());
  let firstDealer = settings.practice?.dealer;
  let [round, count, pile, stock] = [0, 0, [], []];
  return (event) => {
    switch (event.type) {
      case "cards_cut":
        checkCut(event, key(), seating.seats.length);
        firstDealer = event.dealer;
        break;
      case "round_dealt": {
        check(event.number === ++round, `this should be round ${round}`);
        check(round > 1 || event.dealer === firstDealer, "another seat deals first");
        const arranged = settings.practice?.decks?.[round - 1];
        checkDeal(event, arranged ?? shuffle(key(), `deal/${round}`, DECK));
        [count, pile, stock] = [0, [event.top], [...event.stock]];
        break;
      }
      case "cards_played":
        pile.push(...event.cards);
        break;
      case "cards_drawn":
        check(same(event.cards, stock.splice(0, event.cards.length)), "the stock has other cards");
        break;
      case "pile_shuffled": {
        const label = stockLabel(rules, { seq: event.seq, round, count: ++count });
        const cards = shuffle(key(), label, pile.splice(0, pile.length - 1));
        check(same(event.cards, cards), "the seed gives another stock");
        stock.push(...cards);
      }
    }
  };
}

function checkRuling({ previous, reason, seal, ...body }, number, events, seats) {
  const [{ game, reserved = [] }] = events;
  const { verdict, places = null, referee } = body;
  check(previous && seal, "it lacks `previous` or `seal`");
  check(signs(seal, link("fero/disputes", previous, body)), "it does not match its signature");
  const placed = body.type === "ruling_made" && body.game === game && body.number === number;
  check(placed, "it is missing, out of place, or from another game");
  check(events[body.event - 1], "it is about no event of this game");
  const digest = reason == null ? body.reason_sha256 : sha256(Buffer.from(reason).toString("hex"));
  check(digest === body.reason_sha256, "the reason is not the one that was signed");
  check(![...reserved, ...seats].some(({ player }) => player === referee), "the referee played");
  check(VERDICTS.includes(verdict), "the verdict is unknown");
  check((verdict === "amend") === (places !== null), "places go with `amend`, and only with it");
  if (places === null) return;
  const ranked = places.every((place) => place === 1 + places.filter((p) => p < place).length);
  const finished = events.at(-1).type === "game_finished";
  check(finished && ranked && places.length === seats.length, "these cannot be its places");
}

function partInDeal({ hash, entropy, open }) {
  if (entropy) return open ? "sent openly" : "in the deal";
  return hash ? "withheld" : "none";
}

// Throws if the record is not sound. Returns what each seat gave to the deal, if there was one.
export function checkRecord(record) {
  check(record?.format === "fero-record" && record.version === 1, "Not a record of version 1");
  const { events, rulings } = record;
  const [first] = events;
  about("Event 1", () => {
    check(first?.type === "game_created" && first.seq === 1, "it is missing or out of place");
    check(first.format === 1 && VERSIONS.has(first.rules), "its format or rules are unknown");
    check(sha256(first.seed) === first.commitment, "the seed is not the one committed to");
    check(record.seed === first.seed && record.game === first.game, "it is another game's");
  });
  const seating = new Seating(first);
  const checkCards = cardChecker(first, seating);
  let previous = "00".repeat(32);
  for (const [index, event] of events.entries()) {
    about(`Event ${index + 1}`, () => {
      const { hash, ...body } = event;
      check(body.seq === index + 1, "it is missing or out of place");
      previous = link(chainKey(first.seed), previous, body);
      check(hash === previous, "it does not match its hash");
      seating.follow(body);
      checkCards(body);
    });
  }
  const over = ["game_finished", "game_abandoned"].includes(events.at(-1).type);
  check(over, `Event ${events.length + 1}: it is missing`);
  check(signs(record.seal, previous), "The seal does not sign the last event");
  for (const [index, ruling] of rulings.entries()) {
    about(`Ruling ${index + 1}`, () => checkRuling(ruling, index + 1, events, seating.seats));
  }
  if (seating.phase !== "settled") return [];
  return seating.seats.map((seat) => ({ player: seat.player, entropy: partInDeal(seat) }));
}

function* report(record) {
  const seats = checkRecord(record);
  const { events, rulings } = record;
  const keys = new Set([record, ...rulings].map(({ seal }) => seal.public_key));
  yield `Sound: ${events.length} events and ${rulings.length} rulings, rules ${events[0].rules}`;
  yield `Sealed by ${[...keys].join(" and ")}`;
  for (const [seat, { player, entropy }] of seats.entries()) {
    yield `Entropy of seat ${seat}, ${player}: ${entropy}`;
  }
  if (seats.length && !seats.some(({ entropy }) => entropy === "in the deal")) {
    yield "Warning: no secret entropy is in the deal, so the host could have chosen the cards";
  }
}

if (process.argv[1] && realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)) {
  const printable = (line) => line.replace(/\p{C}/gu, " ");
  try {
    check(process.argv.length === 3, "Usage: node verify.mjs FILE");
    const record = JSON.parse(new TextDecoder().decode(readFileSync(process.argv[2])));
    for (const line of report(record)) console.log(printable(line));
  } catch (error) {
    console.error(printable(error.message));
    process.exitCode = 1;
  }
}
