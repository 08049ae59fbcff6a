// Checks that a record agrees with itself, as docs/proof.md specifies. It does not judge play.

import { UnknownRecord } from "../errors.js";
import { sleep } from "../waiting.js";
import { cardChecker } from "./cards.js";
import { about, check } from "./checks.js";
import { chainKey, DISPUTES_KEY, link, sha256, sha256OfText, signs } from "./hashing.js";
import { Seating } from "./seating.js";

/** @import { Stored } from "./checks.js" */

const RULES = [1, 2];
const ENDINGS = ["game_finished", "game_abandoned"];
const VERDICTS = ["dismiss", "amend", "void"];
/** The milliseconds for which a check may keep a page from drawing and from taking taps. */
const SLICE = 10;

/**
 * Checks the seed, the chain, the entropy, the cards, the seal and the rulings.
 * @param {Stored} record
 * @returns {Promise<Seating>} The table, as it ended.
 */
export async function checkRecord(record) {
  if (record?.format !== "fero-record" || record.version !== 1)
    throw new UnknownRecord("Not a record of version 1");
  const { events, rulings, seal } = record;
  check(Array.isArray(events) && Array.isArray(rulings), "The record is malformed");
  const [first] = events;
  if (first?.type === "game_created" && !(first.format === 1 && RULES.includes(first.rules)))
    throw new UnknownRecord("Event 1: its format or rules are unknown");

  const { key, seating, checkCards } = about("Event 1", () => {
    check(first?.type === "game_created" && first.seq === 1, "it is missing or out of place");
    check(sha256(first.seed) === first.commitment, "the seed is not the one committed to");
    check(record.seed === first.seed && record.game === first.game, "it is another game's");
    const seating = new Seating(first);
    return { key: chainKey(first.seed), seating, checkCards: cardChecker(first, seating) };
  });
  let [previous, over] = ["00".repeat(32), false];
  await checkEach("Event", events, ({ hash, ...body }, seq) => {
    check(body.seq === seq && !over, "it is missing or out of place");
    [previous, over] = [link(key, previous, body), ENDINGS.includes(body.type)];
    check(hash === previous, "it does not match its hash");
    seating.follow(body);
    checkCards(body);
  });
  check(over, `Event ${events.length + 1}: it is missing`);
  const sealed = about("The seal", () => signs(seal, previous));
  check(sealed, "The seal does not sign the last event");
  await checkEach("Ruling", rulings, (ruling, n) => checkRuling(ruling, n, events, seating));
  return seating;
}

/**
 * Checks the items in turn, numbered from 1, and pauses after each slice of time.
 * @param {string} name
 * @param {Stored[]} items
 * @param {(item: Stored, number: number) => void} checks
 */
async function checkEach(name, items, checks) {
  let began = Date.now();
  for (const [index, item] of items.entries()) {
    about(`${name} ${index + 1}`, () => checks(item, index + 1));
    if (Date.now() - began < SLICE) continue;
    await sleep(0);
    began = Date.now();
  }
}

/**
 * @param {Stored} ruling
 * @param {number} number
 * @param {Stored[]} events
 * @param {Seating} seating
 */
function checkRuling({ previous, reason, seal, ...body }, number, events, { seats }) {
  const [{ game, reserved = [] }] = events;
  const { verdict, referee } = body;
  /** @type {number[] | null} */
  const places = body.places ?? null;
  check(previous && seal, "it lacks `previous` or `seal`");
  check(signs(seal, link(DISPUTES_KEY, previous, body)), "it does not match its signature");
  const placed = body.type === "ruling_made" && body.game === game && body.number === number;
  check(placed, "it is missing, out of place, or from another game");
  check(events[body.event - 1], "it is about no event of this game");
  const asSigned = reason == null || sha256OfText(reason) === body.reason_sha256;
  check(asSigned, "the reason is not the one that was signed");
  check(![...reserved, ...seats].some(({ player }) => player === referee), "the referee played");
  check(VERDICTS.includes(verdict), "the verdict is unknown");
  check((verdict === "amend") === (places !== null), "places go with `amend`, and only with it");
  if (places === null) return;
  const ranked = places.every((place) => place === 1 + places.filter((p) => p < place).length);
  const finished = events[events.length - 1].type === "game_finished";
  check(finished && ranked && places.length === seats.length, "these cannot be its places");
}
