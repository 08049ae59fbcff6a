"""The events of one command, as they are being decided."""

from msgspec.structs import replace

from domain.cause import Cause
from domain.game.commands import Command
from domain.game.events import Event
from domain.game.evolve import evolve
from domain.game.state import Game, Round


class Decision:
    """Collects a command's events, applying each at once so that the next step sees it."""

    __slots__ = ("cause", "events", "game", "now")

    def __init__(self, game: Game, cause: Cause[Command], now: int) -> None:
        self.game = game
        self.cause = cause
        self.now = max(now, game.at)  # nodes' clocks differ, but `at` never decreases
        self.events: list[Event] = []

    @property
    def round(self) -> Round:
        return self.game.current_round

    @property
    def by_clock(self) -> bool:
        return self.cause.by == "clock"

    def record(self, event: Event) -> None:
        cause = None if self.events else self.cause
        event = replace(event, seq=self.game.seq + 1, at=self.now, cause=cause)
        self.events.append(event)
        self.game = evolve(self.game, event)

    def deadline(self, closing: bool = False) -> int | None:
        """Returns a fresh deadline, or None in a paused game, where a tournament can deal."""
        return None if self.game.paused else self.clock_from_now(closing)

    def clock_from_now(self, closing: bool) -> int | None:
        settings = self.game.settings
        length = settings.closing_ms if closing else settings.turn_ms
        return None if length is None else self.now + length
