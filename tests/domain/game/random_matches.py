"""Seeded random matches, played once and kept step by step for the tests of properties."""

from contextlib import suppress
from functools import cache
from random import Random
from typing import NamedTuple

import msgspec

from domain.cause import Cause
from domain.game.commands import Command
from domain.game.decide import decide
from domain.game.state import Game
from domain.refusal import Refusal, TooSoon
from tests.domain.game.random_play import choose, next_to_act
from tests.domain.table import Table

MATCHES = 80
MOST_STEPS = 5000


class Step(NamedTuple):
    """A command and the game that met it. `seat` is None for the clock."""

    game: Game
    now: int
    seat: int | None
    command: dict


class Match(NamedTuple):
    table: Table
    steps: list[Step]


def outcome(game, now, seat, command):
    """The events of a command, or the exception that turned it down."""
    by, player = ("clock", None) if seat is None else ("player", game.seats[seat].player)
    try:
        return decide(game, Cause(msgspec.convert(command, Command), by, now, player), now)
    except (Refusal, TooSoon) as no:
        return no


@cache
def matches():
    return [_play_match(seed) for seed in range(MATCHES)]


def steps(every=1):
    return [step for match in matches() for step in match.steps][::every]


def events():
    return [event for match in matches() for event in match.table.events]


def _play_match(seed):
    rng = Random(seed)
    table, taken = _random_table(seed, rng), []
    mischief, drowsiness = rng.choice([0.05, 0.2, 0.4]), rng.choice([0.01, 0.01, 0.2])
    while not table.game.over and len(taken) < MOST_STEPS:
        game = table.game
        table.now += rng.randrange(3000)
        if rng.random() < drowsiness:
            table.wait_for_clock()
            taken.append(Step(game, table.now, None, {"type": "time_out"}))
            continue
        seat = next_to_act(table.view(), rng, mischief)
        command = choose(table.view(seat), rng, mischief)
        taken.append(Step(game, table.now, seat, command))
        with suppress(Refusal, TooSoon):
            table.send(seat, command)
    return Match(table, taken)


def _random_table(seed, rng):
    seats = rng.randint(3, 5)
    uneven = {"starting_cards": [rng.randint(1, 30 // seats) for _ in range(seats)]}
    return Table(
        seats=seats,
        mode=rng.choice(["pub", "pub", "strict"]),
        pause_seconds=rng.choice([0, 1]),
        practice=rng.choice([None, uneven]),
        seed=seed,
    )
