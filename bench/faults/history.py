"""What was done to the servers and what the clients were told. Times are Unix milliseconds."""

import time
from dataclasses import dataclass, field
from typing import NamedTuple


def now() -> int:
    """Reads the machine's clock, which no fault steps."""
    return time.time_ns() // 1_000_000


class Mark(NamedTuple):
    """What is the same about an event for every viewer."""

    seq: int
    hash: str


class Acknowledgement(NamedTuple):
    """`seq` is that of the command's last event. A seat is answered with a view and no `events`."""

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
    rated_games: dict[str, int] = field(default_factory=dict)
    """How many games each member's rating rested on, when the league's last season had closed."""
    turn_timed_out: bool = False
    surprises: list[str] = field(default_factory=list)
    """What no client or operator should ever meet."""
