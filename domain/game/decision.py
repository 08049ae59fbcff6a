"""The events of one command, as they are being decided."""

from msgspec.structs import replace

from domain.cause import Cause
from domain.game.commands import Command, TimeOut
from domain.game.events import Event
from domain.game.evolve import evolve
from domain.game.state import Game, Round


class Decision:
    """Collects a command's events, applying each at once so that the next step sees it."""

    __slots__ = ("by_clock", "cause", "events", "game", "now")

    def __init__(self, game: Game, cause: Cause[Command], now: int) -> None:
        self.game = game
        self.cause = cause
        self.by_clock = type(cause.command) is TimeOut
        self.now = max(now, game.at)  # nodes' clocks differ, but `at` never decreases
        self.events: list[Event] = []

    @property
    def round(self) -> Round:
        return self.game.current_round

    def record(self, event: Event) -> None:
        cause = None if self.events else self.cause
        event = replace(event, seq=self.game.seq + 1, at=self.now, cause=cause)
        self.events.append(event)
        self.game = evolve(self.game, event)

    def deadline(self, turn: int | None) -> int | None:
        """Returns a fresh deadline for the seat on `turn`, or with None for the closing time."""
        return self.after(self.game.time_for(turn))

    def after(self, ms: int | None) -> int | None:
        """Returns that much from now, or None in a paused game, where a tournament can deal."""
        return None if ms is None or self.game.paused else self.now + ms
