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
from domain.game.rules import VERSIONS
from domain.game.seed import chain_key, commitment, shuffle
from domain.replay.record import Seal
from domain.shuffle import shuffled
from fero_client.signatures import is_signed
from tests.domain.game.random_matches import matches
from tests.domain.replay.forged_deals import FORGERIES, committed_table, forged
from tests.domain.replay.forging import (
    RECORDS,
    RIGGINGS,
    forged_rulings,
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
PROOF = (ROOT / "clients/javascript/src/proof").as_uri()


def vectors_of(version):
    page = (ROOT / "docs" / "proof.md").read_text("utf-8")
    blocks = re.findall(r"```json\n(.*?)```", page.partition("### Test vectors")[2], re.S)
    return json.loads(blocks[0]) | json.loads(blocks[version - 1])


def cards(lines):
    return " ".join(lines).split()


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
    """The value of an expression in `given` and the exports of the example's library, `example`."""

    def value_of(expression, given):
        script = f"""
            import * as cards from "{PROOF}/cards.js";
            import * as hashing from "{PROOF}/hashing.js";
            import {{ verify }} from "{PROOF}/verify.js";
            import {{ json }} from "node:stream/consumers";
            const example = {{ ...cards, ...hashing, verify }};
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
    each = (
        "await Promise.all(given.map((r) => example.verify(r).then(() => null, (e) => e.message)))"
    )
    return lambda records: evaluate(each, records)


@pytest.mark.parametrize("version", VERSIONS)
def test_python_agrees_with_the_vectors(version):
    vectors = vectors_of(version)
    seed, seal = bytes.fromhex(vectors["seed"]), Seal(**vectors["seal"])
    assert commitment(seed) == vectors["commitment"] == hashlib.sha256(seed).hexdigest()
    assert chain_key(seed).hex() == vectors["chain_key"]

    game = Table().game
    seats = [replace(s, entropy=e) for s, e in zip(game.seats, vectors["entropy"], strict=True)]
    game = replace(game, created=replace(game.created, seed=seed.hex()), seats=seats)
    key, deck = bytes.fromhex(vectors["shuffle_key"]), tuple(cards(vectors["deck"]))
    assert shuffle(game, DECK, "deal/1") == shuffled(DECK, key, "deal/1") == deck
    assert hmac.digest(key, b"deal/1/0", "sha256").hex() == vectors["first_block"]

    body = canonical(decode_event(json.dumps(vectors["event"])))
    hash_ = link(chain_key(seed), bytes.fromhex(vectors["previous"]), body)
    assert (body.decode(), hash_.hex()) == (vectors["body"], vectors["hash"])
    assert is_signed(seal, hash_)
    private_key = Ed25519PrivateKey.from_private_bytes(bytes.fromhex(vectors["private_key"]))
    assert private_key.sign(hash_).hex() == seal.signature


@pytest.mark.parametrize("version", VERSIONS)
def test_a_table_reshuffles_as_the_vectors_say(version):
    vectors = vectors_of(version)
    table, at = Table(joined=0, version=version), vectors["reshuffle"]
    table.game = replace(table.game, created=replace(table.game.created, seed=vectors["seed"]))
    sent = "entropy" if version == 1 else "entropy_hash"
    for seat, value in enumerate(vectors[sent]):
        table.join(seat, **{sent: value or None})
    if table.game.revealing:
        for seat in (0, 2):
            table.reveal(seat, vectors["entropy"][seat])
        table.wait_for_clock()
    pile = (*cards(vectors["pile"]), "bells-10")
    round_ = replace(
        table.game.round, number=at["round"], reshuffles=at["count"] - 1, pile=pile, stock=()
    )
    table.game = replace(table.game, round=round_, seq=at["seq"] - 1)
    assert list(table.draw(round_.turn)[0].cards) == cards(vectors["stock"])


@pytest.mark.parametrize("version", VERSIONS)
def test_javascript_agrees_with_the_vectors(version, evaluate):
    vectors = vectors_of(version)
    computed = """{
        commitment: example.sha256(given.seed),
        chain_key: Buffer.from(example.chainKey(given.seed)).toString("hex"),
        shuffle_key: Buffer.from(example.shuffleKey(given.seed, given.entropy)).toString("hex"),
        deck: example.shuffle(Buffer.from(given.shuffle_key, "hex"), "deal/1", example.DECK),
        label: example.stockLabel(given.version, given.reshuffle),
        stock: example.shuffle(Buffer.from(given.shuffle_key, "hex"), given.label, given.pile),
        body: example.canonical(given.event),
        hash: example.link(example.chainKey(given.seed), given.previous, given.event),
        signed: example.signs(given.seal, given.hash),
    }"""
    names = ("commitment", "chain_key", "shuffle_key", "label", "body", "hash")
    expected = {name: vectors[name] for name in names} | {"signed": True}
    expected |= {name: cards(vectors[name]) for name in ("deck", "stock")}
    given = vectors | {"version": version, "pile": cards(vectors["pile"])}
    assert evaluate(computed, given) == expected


def test_javascript_hashes_entropy_as_the_vectors_say(evaluate):
    vectors = vectors_of(2)
    first, _, last = vectors["entropy_hash"]
    assert evaluate("given.filter(Boolean).map(example.sha256)", vectors["entropy"]) == [
        first,
        last,
    ]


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
    assert [said and said.partition(":")[0] for said in found] == rigged


def test_it_names_a_forged_deal_though_hashed_and_signed_again(complaints):
    seqs, records = zip(*map(forged, FORGERIES), strict=True)
    assert [said.partition(":")[0] for said in complaints(records)] == [f"Event {s}" for s in seqs]


def test_it_names_a_bad_ruling(complaints):
    numbers, records = zip(*forged_rulings(), strict=True)
    found = [said.partition(":")[0] for said in complaints(records)]
    assert found == [f"Ruling {number}" for number in numbers]


def test_it_accepts_a_ruling_whose_reason_was_erased(complaints):
    record = stored("practice")
    record["rulings"][0]["reason"] = None
    assert complaints([record]) == [None]


def test_it_says_whose_entropy_is_in_the_deal_and_warns_if_nobodys_is(node, tmp_path):
    file = tmp_path / "record.json"
    file.write_text(json.dumps(record_of(committed_table())))
    assert node(EXAMPLE, file).stdout.splitlines()[2:] == [
        "Entropy of seat 0, p0: in the deal",
        "Entropy of seat 1, p1: in the deal",
        "Entropy of seat 2, p2: withheld",
    ]
    said = node(EXAMPLE, RECORDS / "shuffled.json").stdout
    assert "sent openly" in said
    assert "Warning: no secret entropy" in said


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
