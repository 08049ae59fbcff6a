// What a device keeps of a game, and what it may then say of the record. The games are frozen ones.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, it } from "node:test";
import { Evidence } from "../../../clients/javascript/src/evidence.js";
import { UnknownRecord, Unsound, verifyGame } from "../../../clients/javascript/src/fero.js";
import { claimOf } from "../../../service/web/proof/claims.js";

const stored = (name) =>
  JSON.parse(readFileSync(new URL(`../../fixtures/records/${name}.json`, import.meta.url)));

const OTHER_HASH = "0".repeat(64);
const listed = (public_key, vouched = true) => ({ public_key, vouched });

/** A device whose server has one record. `keys` is what that server lists. */
function device(name, storage = new Map()) {
  const record = stored(name);
  const { game, events } = record;
  const evidence = new Evidence(storage);
  const keys = [listed(record.seal.public_key)];
  const get = async (route) => (route === "/v1/keys" ? { items: keys } : record);
  const seats = events.filter(({ type }) => type === "player_joined");
  const find = (type, seat) => events.find((each) => each.type === type && each.seat === seat);

  /** Receives events in play, as a seat or else as a watcher. */
  function sees(some, seat, more) {
    const view = {
      status: "playing",
      seq: some.at(-1).seq,
      you: seat === undefined ? null : { seat },
      seats: seats.map(({ player }) => ({ player: { id: player } })),
    };
    const sent = some.map((event) => ({ hand: event.hands?.[seat], ...event }));
    evidence.keep(game, { events: sent, view, ...more });
  }

  async function reveals(seat) {
    const [joined, { entropy }] = [find("player_joined", seat), find("entropy_revealed", seat)];
    storage.set(
      `fero.entropy.${joined.entropy_hash}`,
      JSON.stringify({ entropy, madeAt: Date.now() }),
    );
    await evidence.reveal(game, joined, find("entropy_awaited"), async () => {});
  }

  const verify = (id = game) => verifyGame({ evidence, get, http: { url: "host" } }, id);
  const claim = async () => claimOf(await verify());
  return { record, events, evidence, keys, find, sees, reveals, verify, claim };
}

const unsound = (words) => (error) => error instanceof Unsound && error.message.includes(words);

describe("the claim", () => {
  it("is a fair deal only with the secret, and a hash from before it was revealed", async () => {
    const [early, late, other] = [1, 2, 3].map(() => device("short-rematch"));
    early.sees(early.events, 0);
    late.sees(late.events.slice(late.find("entropy_revealed", 0).seq - 1), 0);
    other.sees(other.events, 0);
    await Promise.all([early.reveals(0), late.reveals(0)]);

    assert.equal(await early.claim(), "fair");
    assert.equal(await late.claim(), "watched");
    assert.equal(await other.claim(), "watched");
  });

  it("is weaker where a seat withheld, and weakest for that seat", async () => {
    const [honest, absent] = [device("short-table"), device("short-table")];
    const [withholder] = absent.find("entropy_withheld").seats;
    const { seat } = honest.events.find(({ type }) => type === "entropy_revealed");
    honest.sees(honest.events, seat);
    await honest.reveals(seat);
    absent.sees(absent.events, withholder);

    assert.equal(await honest.claim(), "nearly");
    assert.equal(await absent.claim(), "withheld");
  });

  it("is only of the record, on a device that first saw the game when it was over", async () => {
    const { events, evidence, record, claim } = device("short-table");
    evidence.keep(record.game, { events, view: { status: "finished" } });
    assert.equal(await claim(), "unseen");
  });

  it("is never of a fair deal with arranged cards, the old rules or no deal", async () => {
    assert.equal(await device("practice").claim(), "arranged");
    assert.equal(await device("shuffled").claim(), "old-rules");
    assert.equal(await device("deserted").claim(), "undealt");
  });

  it("is withheld if the server openly went back on what it had sent", async () => {
    const { events, sees, reveals, claim } = device("short-rematch");
    sees([...events.slice(0, -1), { ...events.at(-1), hash: OTHER_HASH }], 0);
    await reveals(0);
    sees(events, 0, { restart: true });
    assert.equal(await claim(), "lost");
  });
});

describe("a check", () => {
  it("fails on a hash that the record lacks, and hands over the papers", async () => {
    const { record, events, sees, verify } = device("short-table");
    sees([{ ...events[20], hash: OTHER_HASH }]);
    const error = await verify().catch((thrown) => thrown);

    assert.ok(unsound("Event 21: it does not have the hash that you kept")(error));
    assert.deepEqual([error.record, error.evidence.hashes], [record, [`21:${OTHER_HASH}`]]);
  });

  it("fails if the player was shown other cards under the right hash", async () => {
    const { find, sees, verify } = device("short-table");
    sees([{ ...find("round_dealt"), hand: ["fero"] }], 0);
    await assert.rejects(verify(), unsound("you were shown"));
  });

  it("fails on another game's record, and on a stranger's seal", async () => {
    await assert.rejects(device("short-table").verify("g_other"), unsound("and not of g_other"));
    const { keys, verify } = device("short-table");
    keys[0] = listed(OTHER_HASH);
    await assert.rejects(verify(), unsound("a key that is not the host's"));
  });

  it("does not condemn a record of newer rules", async () => {
    const { events, verify } = device("short-table");
    events[0].rules = 99;
    await assert.rejects(verify(), UnknownRecord);
  });

  it("says whether the seal is the one first seen, a new one, or not vouched for", async () => {
    const [known, changed, unvouched] = [1, 2, 3].map(() => device("short-table"));
    changed.evidence.keepHostKeys("host", { [OTHER_HASH]: null });
    unvouched.keys[0].vouched = false;
    const proofs = await Promise.all([known, changed, unvouched].map(({ verify }) => verify()));
    assert.deepEqual(
      proofs.map(({ key }) => key),
      ["known", "changed", "unvouched"],
    );
  });

  it("is still owed for a game that was played, despite a damaged entry", () => {
    const storage = new Map([["fero.game.g_damaged", "{"]]);
    const { record, events, evidence, find, sees } = device("short-table", storage);
    const { player } = find("player_joined", 0);
    sees(events, 0);
    assert.deepEqual(evidence.unchecked(player), [record.game]);
    evidence.markChecked(record.game);
    assert.deepEqual(evidence.unchecked(player), []);
  });
});
