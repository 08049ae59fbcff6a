"""Every fault of a game, with its window: the time in which it could be challenged."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from domain.game.events import ChallengeMade, Event
from domain.game.faults import OpenFault
from domain.game.state import Game

Ending = Literal["punished", "played_out", "round_ended", "open"]


@dataclass
class Window:
    fault: OpenFault
    before: Game
    opened_by: Event
    closed_by: Event | None = None
    ending: Ending = "open"


def windows(events: Sequence[Event], games: Sequence[Game]) -> list[Window]:
    """Returns the window of each fault. `games` are the states after each event."""
    found: dict[OpenFault, Window] = {}
    for event, before, after in zip(events[1:], games, games[1:], strict=False):
        was_open, is_open = _open_faults(before), _open_faults(after)
        for fault in is_open:
            if fault not in was_open:
                found[fault] = Window(fault, before, event)
        for fault in was_open:
            if fault not in is_open:
                found[fault].closed_by = event
                found[fault].ending = _ending(fault, event, after)
    return list(found.values())


def _open_faults(game: Game) -> tuple[OpenFault, ...]:
    return game.round.faults if game.round else ()


def _ending(fault: OpenFault, event: Event, after: Game) -> Ending:
    if isinstance(event, ChallengeMade) and (event.against, event.fault_seq) == (
        fault.seat,
        fault.seq,
    ):
        return "punished"
    return "round_ended" if after.round is None or after.round.over else "played_out"
