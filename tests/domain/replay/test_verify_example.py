"""docs/proof.md is enough to check a game in another language, and its vectors are right."""

import hashlib
import hmac
import json
import re
import subprocess

import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from msgspec.structs import replace

from domain.chain import canonical, link
from domain.game.cards import DECK
from domain.game.events import decode_event
from domain.game.seed import chain_key, commitment, shuffle
from domain.replay.record import Seal
from domain.shuffle import shuffled
from infra.keys.signatures import is_signed
from tests.domain.game.random_matches import matches
from tests.domain.replay.forging import (
    RECORDS,
    RIGGINGS,
    record_of,
    rehashed,
    resealed,
    stored,
    tamperings,
)
from tests.domain.table import Table
from tests.support import programs
from tests.support.programs import ROOT
from tests.support.waiting import PATIENCE

EXAMPLE = ROOT / "examples" / "verify.mjs"


@pytest.fixture(scope="module")
def vectors():
    page = (ROOT / "docs" / "proof.md").read_text("utf-8")
    return json.loads(re.search(r"### Test vectors.*?```json\n(.*?)```", page, re.S)[1])


@pytest.fixture(scope="module")
def node():
    program = programs.node()

    def run(*arguments, given=None):
        command = [program, *arguments]
        return subprocess.run(
            command, input=given, capture_output=True, encoding="utf-8", timeout=PATIENCE
        )

    return run


@pytest.fixture(scope="module")
def evaluate(node):
    """The value of an expression in `given` and the example's exports, `example`."""

    def value_of(expression, given):
        script = f"""
            import * as example from "{EXAMPLE.as_uri()}";
            import {{ json }} from "node:stream/consumers";
            const given = await json(process.stdin);
            console.log(JSON.stringify({expression}));
        """
        program = node("--input-type=module", "--eval", script, given=json.dumps(given))
        assert program.returncode == 0, program.stderr
        return json.loads(program.stdout)

    return value_of


@pytest.fixture(scope="module")
def complaints(evaluate):
    """What is wrong with each record, or None. One process checks them all."""
    each = "given.map((r) => { try { example.checkRecord(r) } catch (e) { return e.message } })"
    return lambda records: evaluate(each, records)


def test_python_agrees_with_the_vectors(vectors):
    seed, seal = bytes.fromhex(vectors["seed"]), Seal(**vectors["seal"])
    assert commitment(seed) == vectors["commitment"] == hashlib.sha256(seed).hexdigest()
    assert chain_key(seed).hex() == vectors["chain_key"]

    game = Table().game
    seats = [replace(s, entropy=e) for s, e in zip(game.seats, vectors["entropy"], strict=True)]
    game = replace(game, created=replace(game.created, seed=seed.hex()), seats=seats)
    key, deck = bytes.fromhex(vectors["shuffle_key"]), tuple(" ".join(vectors["deck"]).split())
    assert shuffle(game, DECK, "deal/1") == shuffled(DECK, key, "deal/1") == deck
    assert hmac.digest(key, b"deal/1/0", "sha256").hex() == vectors["first_block"]

    body = canonical(decode_event(json.dumps(vectors["event"])))
    hash_ = link(chain_key(seed), bytes.fromhex(vectors["previous"]), body)
    assert (body.decode(), hash_.hex()) == (vectors["body"], vectors["hash"])
    assert is_signed(seal, hash_)
    private_key = Ed25519PrivateKey.from_private_bytes(bytes.fromhex(vectors["private_key"]))
    assert private_key.sign(hash_).hex() == seal.signature


def test_javascript_agrees_with_the_vectors(vectors, evaluate):
    computed = """{
        commitment: example.sha256(given.seed),
        chain_key: example.chainKey(given.seed).toString("hex"),
        shuffle_key: example.shuffleKey(given.seed, given.entropy).toString("hex"),
        deck: example.shuffle(Buffer.from(given.shuffle_key, "hex"), "deal/1", example.DECK),
        body: example.canonical(given.event),
        hash: example.link(example.chainKey(given.seed), given.previous, given.event),
        signed: example.signs(given.seal, given.hash),
    }"""
    names = ("commitment", "chain_key", "shuffle_key", "body", "hash")
    expected = {name: vectors[name] for name in names} | {"signed": True}
    assert evaluate(computed, vectors) == expected | {"deck": " ".join(vectors["deck"]).split()}


def test_it_accepts_the_stored_records_and_random_matches(complaints):
    records = [stored(path.stem) for path in RECORDS.iterdir()]
    records += [record_of(match.table) for match in matches()[:20]]
    assert complaints(records) == [None] * len(records)


def test_it_names_an_event_changed_dropped_added_or_reordered_anywhere(complaints):
    seqs, records = zip(*tamperings(stored("practice")), strict=True)
    assert [said.partition(":")[0] for said in complaints(records)] == [f"Event {s}" for s in seqs]


def test_it_names_rigged_cards_though_hashed_and_signed_again(complaints):
    records = [stored("shuffled") for _ in RIGGINGS]
    rigged = [f"Event {rig(record)['seq']}" for rig, record in zip(RIGGINGS, records, strict=True)]
    found = complaints([resealed(record) for record in records])
    assert [said.partition(":")[0] for said in found] == rigged


def test_it_checks_the_commitment_and_the_seal(complaints):
    reseeded, earlier = stored("rematch"), stored("rematch")
    reseeded["seed"] = reseeded["events"][0]["seed"] = "ab" * 32
    earlier["events"][0]["at"] -= 1
    assert complaints([resealed(reseeded), rehashed(earlier)]) == [
        "Event 1: the seed is not the one committed to",
        "The seal does not sign the last event",
    ]


def test_as_a_command_it_exits_with_0_or_with_1_and_a_line(node, tmp_path):
    record, file = stored("shuffled"), tmp_path / "record.json"
    file.write_text(json.dumps(record, indent=2, sort_keys=True), "utf-8-sig", newline="\r\n")
    sound = node(EXAMPLE, file)
    assert sound.returncode == 0
    assert record["seal"]["public_key"] in sound.stdout

    del record["events"][20]
    for content, said in [(json.dumps(record), "Event 21: "), ("[]", "Not a record"), ("<\n", "")]:
        file.write_text(content)
        failed = node(EXAMPLE, file)
        [line] = failed.stderr.splitlines()
        assert failed.returncode == 1
        assert line.startswith(said)
