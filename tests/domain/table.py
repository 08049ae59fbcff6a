"""A game in memory, driven with the JSON that clients send and read."""

import hashlib

import msgspec

from domain.game.commands import Cause, Command
from domain.game.decide import decide
from domain.game.evolve import fold
from domain.game.seating import new_game
from domain.game.settings import Practice, Settings
from domain.game.shown import show
from domain.game.view import player_view, spectator_view
from domain.instants import milliseconds

START = 1_800_000_000_000


def as_json(value):
    return msgspec.json.decode(msgspec.json.encode(value))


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
    ):
        settings = Settings(
            seats=seats,
            mode=mode,
            public=False,
            turn_ms=turn_seconds and milliseconds(turn_seconds),
            closing_ms=milliseconds(closing_seconds),
            pause_ms=milliseconds(pause_seconds),
            practice=msgspec.convert(practice, Practice | None),
        )
        self.now = START
        secret = hashlib.sha256(str(seed).encode()).digest()
        self.events = [new_game("g_test", settings, secret, "p0", self.now)]
        self.game = fold(self.events)
        for seat in range(seats if joined is None else joined):
            self.send(seat, {"type": "join"})

    def send(self, seat, command):
        return self.give(command, "player", f"p{seat}")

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
        return as_json([show(event, b"", seat) for event in self.events])
