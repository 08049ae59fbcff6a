"""`fero_client.records`, on records that real servers made."""

import gzip
import io
import json
from itertools import pairwise
from random import Random

import pytest

from fero_client import Play, records
from tests.domain.replay.forged_deals import committed_table
from tests.domain.replay.forging import FORGER, RECORDS, first, record_of, stored
from tests.domain.table import secret

NAMES = ["deserted", "voided", "rematch"]
GAMES = [stored(name)["game"] for name in NAMES]
TEXT = "".join(json.dumps(stored(name), ensure_ascii=False) + "\n" for name in NAMES)
SAVED = {
    "as downloaded": TEXT.encode(),
    "gzipped": gzip.compress(TEXT.encode()),
    "gzipped and joined": b"".join(gzip.compress(x.encode()) for x in TEXT.splitlines(True)),
    "no last line end": TEXT.strip().encode(),
    "blank lines": f"\n \n{TEXT}".replace("\n", "\r\n\r\n").encode(),
    "joined, each with a BOM": b"".join(x.encode("utf-8-sig") for x in TEXT.splitlines(True)),
    "by PowerShell": TEXT.replace("\n", "\r\n").encode("utf-16"),
    "by PowerShell, gzipped": gzip.compress(TEXT.encode("utf-16")),
}


def one(name):
    [record] = records.read(RECORDS / f"{name}.json")
    return record


@pytest.mark.parametrize("how", SAVED)
def test_it_reads_a_file_of_many_however_it_was_saved(how):
    file = io.BytesIO(SAVED[how])
    assert list(records.read(file)) == [*map(one, NAMES)]
    assert not file.closed


def test_it_reads_no_further_than_it_is_asked_to():
    file = io.BytesIO(TEXT.encode() * 200)
    next(records.read(file))
    assert file.tell() < 3 * len(TEXT)


def test_a_download_of_no_games_has_no_records():
    assert [*records.read(io.BytesIO()), *records.read(io.BytesIO(gzip.compress(b"")))] == []


@pytest.mark.parametrize("how", ["as downloaded", "gzipped"])
def test_a_cut_anywhere_within_a_record_is_called_one(how):
    whole, rng = SAVED[how], Random(how)
    for end in [*rng.sample(range(2, len(whole)), 60), *range(len(whole) - 12, len(whole))]:
        if how == "as downloaded" and b"\n" in whole[end - 1 : end + 1]:
            continue
        found = []
        with pytest.raises(records.CutShort):
            found.extend(record.game for record in records.read(io.BytesIO(whole[:end])))
        assert found == GAMES[: len(found)]


def test_a_bad_line_is_named():
    with pytest.raises(records.Unsound, match=r"Line 5: .*not JSON"):
        list(records.read(io.BytesIO(f"{TEXT}\nOops\n{TEXT}".encode())))


def test_only_a_trusted_key_will_do():
    record = one("practice")
    assert records.verify(record, record.seal.public_key.upper()).game.over
    assert records.verify(record, keys=None).signers == [record.seal.public_key]
    for keys in ([], FORGER, [FORGER]):
        with pytest.raises(records.Unsound, match="a key that you did not give"):
            records.verify(record, keys)


def test_kept_hashes_and_a_secret_prove_the_deal():
    document = record_of(committed_table())
    record, fixed = records.parse(json.dumps(document).encode()), first(document, "entropy_awaited")
    for hashes in ({6: fixed["hash"]}, [(6, fixed["hash"])], [fixed["hash"]], fixed["hash"]):
        proof = records.verify(record, FORGER, hashes, bytes.fromhex(secret(1)[0]))
        assert (proof.kept, proof.deal_fixed_by, proof.covered_seats) == ([6], 6, [1])
    assert records.verify(record, FORGER, secret=secret(1)[0]).covered_seats == []
    with pytest.raises(records.Unsound, match="Event 5 does not have"):
        records.verify(record, FORGER, {5: fixed["hash"]})


def test_a_replay_shows_one_hand_or_none_or_all():
    verified = records.verify(one("shuffled"), keys=None)
    sides = [records.replay(verified, *side) for side in ((), (1,), (None, True))]
    frames = list(zip(*sides, strict=True))
    assert [watched.event.seq for watched, _, _ in frames] == [e.seq for e in verified.events]
    dealt = [(a, b, c) for a, b, c in frames if c.cards]
    assert len(dealt) > 50
    for watched, seated, opened in dealt:
        assert (watched.view.you, watched.cards, seated.cards) == (None, None, None)
        assert seated.view.you.hand == opened.cards.hands[1] or seated.view.seats[1].left


def test_a_replay_ends_with_the_ruling_and_needs_no_names():
    record = records.parse(json.dumps(stored("voided") | {"players": {}}))
    assert list(records.replay(record))[-1].view.ruling.verdict == "void"


def test_a_forgery_is_not_replayed_and_nor_is_a_seat_that_is_not_there():
    forged = stored("practice")
    del forged["events"][6]
    with pytest.raises(records.Unsound):
        next(records.replay(records.parse(json.dumps(forged))))
    for seat in (-1, 3):
        with pytest.raises(ValueError, match=f"no seat {seat}"):
            next(records.replay(one("practice"), seat))


def test_each_move_comes_with_the_view_in_which_it_was_chosen():
    verified = records.verify(one("shuffled"), keys=None)
    moves = list(records.moves(verified))
    plays = [move for move in moves if isinstance(move.action, Play)]
    assert len(plays) > 20
    for move in plays:
        assert move.view.you.seat == move.seat == move.events[0].seat
        assert (move.events[0].cards in move.view.you.plays) == (move.events[0].fault is None)
    for move, following in pairwise(moves):
        assert move.view.seq + 1 == move.events[0].seq <= move.events[-1].seq <= following.view.seq
    assert list(records.moves(verified, 2)) == [move for move in moves if move.seat == 2]
