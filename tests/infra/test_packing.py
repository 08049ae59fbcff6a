"""A game's events are packed, and with their keys take half of what the first release's did."""

import asyncio
import hashlib
from base64 import urlsafe_b64encode
from random import Random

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


def read(packed):
    return asyncio.run(rows.unpacked([(1, b"", None, packed)]))[0].body


@given(st.binary(min_size=1))
def test_any_body_comes_back_as_it_was(body):
    assert read(rows.stored("g_1", Row(1, b"", body))[-1]) == body


@given(st.binary())
def test_a_damaged_body_is_read_without_an_error(packed):
    assert isinstance(read(packed), bytes)


def test_what_was_once_packed_can_still_be_read():
    assert hashlib.sha256(rows._DICTIONARY).hexdigest() == (
        "6e16635f7dd180ef23837830bc90b3edf14dd3d8fa208937116628225e3b024b"
    )
    packed = (
        "600e00f5010083410453c6423c5646c8b61ad535391fc72f3f6b11fcd7f32e7ba1a9d11542fb39ff7ddd7138"
        "d441dcc29413c3715003f58ef346a1305b8dd90c740e2f05"
    )
    assert read(bytes.fromhex(packed)) == (
        b'{"at":1900000000282,"cards":["acorns-7","hearts-king","bells-ober","acorns-king"],"cause'
        b'":{"arrived":1900000000281,"by":"player","command":{"after":18,"type":"draw"},"player":"'
        b'p_LrH9l0501ySCjnTp"},"deadline":1900000060282,"seat":0,"seq":19,"turn":1,"type":"cards_d'
        b'rawn"}'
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
    assert 50_000 < sizes["events"] < 122_000
    assert 20_000 < sizes["idempotency_keys"] < 40_500
