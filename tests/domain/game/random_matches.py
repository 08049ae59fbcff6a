"""Seeded random matches under random rules, played once and kept step by step."""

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
from tests.domain.game.random_play import choose, house_rules, next_to_act
from tests.domain.table import Table, secret

MATCHES = 100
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
    return [play_match(seed) for seed in range(MATCHES)]


def steps(every=1):
    return [step for match in matches() for step in match.steps][::every]


def events():
    return [event for match in matches() for event in match.table.events]


def play_match(seed):
    rng = Random(seed)
    table, taken = _random_table(seed, rng), []
    mischief, drowsiness = rng.choice([0.05, 0.2, 0.4]), rng.choice([0.01, 0.01, 0.2])
    while not table.game.over and len(taken) < MOST_STEPS:
        game = table.game
        table.now += rng.randrange(3000)
        if rng.random() < drowsiness and game.round.deadline:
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
    newest = {"rules": house_rules(rng), "break_seconds": rng.choice([0, 10])}
    table = Table(
        seats=seats,
        mode=rng.choice(["pub", "pub", "strict"]),
        turn_seconds=rng.choice([60, 60, 60, None]),
        pause_seconds=rng.choice([0, 1]),
        practice=rng.choice([None, uneven]),
        seed=seed,
        joined=0,
        **rng.choice([{"version": 1}, newest, newest, newest]),
    )
    _fill(table, rng)
    return table


def _fill(table, rng):
    """Some commit to entropy and most of those reveal it. Some tables start short."""
    game = table.game
    short = not game.settings.practice and rng.random() < 0.3
    for seat in range(3 if short else game.settings.seats):
        commits = game.created.rules > 1 and rng.random() < 0.5
        table.join(seat, entropy_hash=secret(seat)[1] if commits else None)
    table.send(0, {"type": "start"})
    for seat in table.game.unrevealed():
        if rng.random() < 0.8:
            table.reveal(seat, secret(seat)[0])
    if table.game.revealing:
        table.wait_for_clock()
