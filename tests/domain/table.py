"""A game in memory, driven with the JSON that clients send and read."""

import copy
import hashlib

import msgspec
import pytest
from msgspec.structs import replace

from domain.cause import Cause
from domain.game.clock import runs_out
from domain.game.commands import Command
from domain.game.decide import decide
from domain.game.evolve import fold
from domain.game.rules import HouseRules
from domain.game.seating import new_game, rematch
from domain.game.settings import Practice, Settings
from domain.game.showing import show
from domain.game.view import player_view, spectator_view
from domain.instants import milliseconds
from domain.refusal import Refusal
from tests.support.positions import position

START = 1_800_000_000_000


def as_json(value):
    return msgspec.json.decode(msgspec.json.encode(value))


def types(events):
    return [as_json(event)["type"] for event in events]


def secret(seat):
    """A seat's entropy, and its hash."""
    entropy = hashlib.sha256(f"entropy/{seat}".encode()).digest()
    return entropy.hex(), hashlib.sha256(entropy).hexdigest()


def refused(code):
    return pytest.raises(Refusal, check=lambda refusal: refusal.code == code)


class Table:
    """Seat n is taken by player "pn". Time stands still unless a test moves `now`."""

    def __init__(
        self,
        seats=3,
        mode="pub",
        turn_seconds=60,
        closing_seconds=5,
        pause_seconds=0,
        practice=None,
        seed=0,
        joined=None,
        break_seconds=0,
        rules=None,
        version=None,
    ):
        settings = Settings(
            seats=seats,
            mode=mode,
            public=False,
            turn_ms=turn_seconds and milliseconds(turn_seconds),
            closing_ms=milliseconds(closing_seconds),
            pause_ms=milliseconds(pause_seconds),
            practice=msgspec.convert(practice, Practice | None),
            break_ms=milliseconds(break_seconds),
            rules=msgspec.convert(rules or {}, HouseRules),
        )
        self.now = START
        seed = hashlib.sha256(str(seed).encode()).digest()
        created = new_game("g_test", settings, seed, "p0", self.now)
        self.events = [replace(created, rules=version or created.rules)]
        self.game = fold(self.events)
        for seat in range(seats if joined is None else joined):
            self.send(seat, {"type": "join"})

    @classmethod
    def dealt(cls, *hands, top, stock="", **settings):
        return cls(seats=len(hands), practice=position(*hands, top=top, stock=stock), **settings)

    def rematch(self):
        """The table's next game, which nobody has joined yet."""
        table = copy.copy(self)
        table.events = [rematch(self.game, "g_next", bytes(32), "p0", self.now)]
        table.game = fold(table.events)
        return table

    def play(self, seat, cards, **fields):
        return self.send(seat, {"type": "play", "cards": cards.split(), **fields})

    def draw(self, seat, **fields):
        return self.send(seat, {"type": "draw", **fields})

    def stand(self, seat, **fields):
        return self.send(seat, {"type": "stand", **fields})

    def call(self, seat, **fields):
        return self.send(seat, {"type": "call", **fields})

    def accept(self, seat, **fields):
        return self.send(seat, {"type": "accept", **fields})

    def challenge(self, seat, against, **fields):
        """The fault that was found, if any."""
        return self.send(seat, {"type": "challenge", "seat": against, **fields})[0].fault

    def resign(self, seat):
        return self.send(seat, {"type": "resign"})

    def join(self, seat, **fields):
        return self.send(seat, {"type": "join", **fields})

    def reveal(self, seat, entropy):
        return self.send(seat, {"type": "reveal", "entropy": entropy})

    def ready(self, seat):
        return self.send(seat, {"type": "ready"})

    def leave(self, seat):
        return self.send(seat, {"type": "leave"})

    def wait_for_clock(self):
        self.now = max(self.now, runs_out(self.game))
        return self.time_out()

    def send(self, seat, command):
        return self.give(command, "player", f"p{seat}")

    def referee(self, command, referee="referee"):
        return self.give({"type": command}, "referee", referee)

    def time_out(self):
        return self.give({"type": "time_out"}, "clock")

    def give(self, command, by, player=None):
        cause = Cause(msgspec.convert(command, Command), by, self.now, player)
        events = decide(self.game, cause, self.now)
        self.events += events
        self.game = fold(events, self.game)
        return events

    def view(self, seat=None):
        public = spectator_view(self.game, {s.player: s.player for s in self.game.seats})
        return as_json(public if seat is None else player_view(public, self.game, seat))

    def shown(self, seat=None):
        return as_json([show(event, b"", seat, self.game) for event in self.events])

    def hand(self, seat):
        return set(self.view(seat)["you"]["hand"])

    @property
    def round(self):
        return self.view()["round"]
