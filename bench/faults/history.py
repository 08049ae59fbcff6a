"""What was done to the servers and what the clients were told. Times are Unix milliseconds."""

import itertools
import time
from collections import Counter
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from msgspec import json, structs

from domain.game.view import View


def now() -> int:
    """Reads the machine's clock, which no fault steps."""
    return time.time_ns() // 1_000_000


def digest(view: View) -> int:
    """Hashes a view, less the invite, which is not in the log."""
    return hash(json.encode(structs.replace(view, invite=None)))


class Habits(NamedTuple):
    """How a person follows a game and gives commands, and what they opt into."""

    way: Literal["rest", "game's socket", "shared socket"]
    changes: bool
    minimal: bool
    batch: bool


HABITS = [
    Habits(way, changes, minimal, batch)
    for changes, minimal, batch in itertools.product((True, False), repeat=3)
    for way in ("rest", "game's socket", "shared socket")
]
"""People take these in turn. `batch` means nothing to REST."""


class Mark(NamedTuple):
    """What is the same about an event for every viewer."""

    seq: int
    hash: str


class Acknowledgement(NamedTuple):
    """`seq` is that of the command's last event. A seat or a `minimal` answer has no `events`."""

    game: str
    player: str
    seq: int
    events: tuple[Mark, ...]
    node: int
    recalled: bool
    """Its events were older than the attempt that was answered, so an earlier one made them."""


class Attempt(NamedTuple):
    """One request over REST that was answered."""

    sent: int
    answered: int
    status: int
    retry_after: bool


class Sighting(NamedTuple):
    mark: Mark
    node: int
    happened: int
    delay: int | None
    """None if it came in a backlog."""


class Reading(NamedTuple):
    """One person's stream of a game from its start, over however many connections."""

    game: str
    sightings: list[Sighting]


class BuiltView(NamedTuple):
    """A view that a person built from changes. Only its hash is kept."""

    game: str
    player: str
    seq: int
    digest: int


class Spell(NamedTuple):
    """A time all through which something was certainly away. Both nodes served by `recovered`."""

    fault: str
    began: int
    ended: int
    recovered: int


@dataclass
class History:
    faults: list[str] = field(default_factory=list)
    outages: list[Spell] = field(default_factory=list)
    without_redis: list[Spell] = field(default_factory=list)
    acknowledgements: list[Acknowledgement] = field(default_factory=list)
    attempts: list[Attempt] = field(default_factory=list)
    readings: list[Reading] = field(default_factory=list)
    built_views: list[BuiltView] = field(default_factory=list)
    commands_by_habits: Counter[Habits] = field(default_factory=Counter)
    rated_games: dict[str, int] = field(default_factory=dict)
    """How many games each member's rating rested on, when the league's last season had closed."""
    turn_timed_out: bool = False
    surprises: list[str] = field(default_factory=list)
    """What no client or operator should ever meet."""
