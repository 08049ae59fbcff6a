"""A game's events are packed, and with their keys take half of what the first release's did."""

import asyncio
import hashlib
from base64 import urlsafe_b64encode
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bench.storage import bytes_per_game
from domain.bots import simple
from domain.cause import Cause
from domain.chain import GENESIS, canonical, link
from domain.game.commands import Join
from domain.game.decide import decide
from domain.game.evolve import fold
from domain.game.seating import new_game
from domain.game.seed import SEED_BYTES
from domain.game.settings import Settings
from domain.game.view import you
from infra.log import rows
from infra.log.event_log import Append, EventLog, Row
from infra.log.idempotency import Key

SETTINGS = Settings(
    seats=4, mode="pub", public=True, turn_ms=60_000, closing_ms=5000, pause_ms=0, practice=None
)


def read(packed, body=None):
    return asyncio.run(rows.unpacked([(1, b"", body, packed)]))[0].body


@given(st.lists(st.binary(min_size=1) | st.just(b'"type":"cards_played"'), min_size=1), st.data())
def test_any_body_comes_back_as_it_was(parts, data):
    body = b"".join(parts) * data.draw(st.sampled_from([1, 2, 100, 1000]))
    *_, unpacked, packed = rows.stored("g_1", Row(1, b"", body))
    assert read(packed, unpacked) == body


@pytest.mark.parametrize(("size", "is_packed"), [(8192, True), (8193, False)])
def test_a_body_of_over_one_block_stays_as_it_is(size, is_packed):
    body = (b'"hearts-7",' * size)[:size]
    *_, unpacked, packed = rows.stored("g_1", Row(1, b"", body))
    assert (read(packed, unpacked), bool(packed)) == (body, is_packed)


@given(st.binary())
def test_a_damaged_body_is_read_without_an_error(packed):
    assert isinstance(read(packed), bytes)


def test_what_was_once_packed_can_still_be_read():
    assert hashlib.sha256(rows._DICTIONARY).hexdigest() == (
        "fd80535eafcc38eba13fb9354262bf61f3fb8965f495c1562140a113670f451d"
    )
    packed = (
        "43c103f1c38032bb4b8634997cfc21da92d40efc09444c2cd40201a824caaab8aa1608ef286af909f95ef740"
        "04427a98353f1bab6702"
    )
    assert read(bytes.fromhex(packed)) == (
        b'{"at":1800000000109,"cards":["bells-king"],"cause":{"arrived":1800000000108,"by":"player'
        b'","command":{"after":7,"type":"draw"},"player":"p_-'
        b'41V936CC_MKwMWL"},"deadline":1800000060109,"seat":2,"seq":8,"turn":3,"type":"cards_drawn'
        b'"}'
    )


def commands_of_a_game(dice):
    """Four simple bots play it, years from now. Yields the game's id, and each command's events."""
    ids = [urlsafe_b64encode(dice.randbytes(12)).decode() for _ in range(5)]
    id_, players = f"g_{ids.pop()}", [f"p_{each}" for each in ids]
    now = dice.randrange(2 * 10**12, 3 * 10**12)
    events = [new_game(id_, SETTINGS, dice.randbytes(SEED_BYTES), players[0], now)]
    game = fold(events)
    yield id_, events
    while not game.over:
        now += dice.randrange(2000, 9000)
        seat, command = len(game.seats), Join()
        if game.status == "playing":
            turn = game.current_round.turn
            for seat in game.remaining() if turn is None else [turn]:
                if command := simple.choose(you(game, seat), game.seq):
                    break
        events = decide(game, Cause(command, "player", now, players[seat]), now)
        game = fold(events, game)
        yield id_, events


async def test_a_game_takes_half_of_244_kb_and_its_keys_half_of_81(database):
    async def play(dice):
        hash_ = GENESIS
        for id_, events in commands_of_a_game(dice):
            previous, new = hash_, []
            for event in events:
                hash_ = link(b"key", hash_, body := canonical(event))
                new.append(Row(event.seq, hash_, body))
            key = Key.of("player", f"/v1/games/{id_}/commands", hash_.hex(), b"")
            assert await log.append(Append(id_, previous, new, key))

    log = EventLog(database)
    running = asyncio.create_task(log.run())
    await asyncio.gather(*(play(Random(seed)) for seed in range(30)))
    running.cancel()

    sizes = await bytes_per_game(database)
    assert 50_000 < sizes["events"] < 119_000
    assert 20_000 < sizes["idempotency_keys"] < 40_500
