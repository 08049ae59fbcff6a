"""What the command path needs to know about a kind of stream."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from infra.database import Write
from infra.log import Row

State = TypeVar("State")
Event = TypeVar("Event")


@dataclass(frozen=True)
class Aggregate(Generic[State, Event]):
    decode: Callable[[bytes], Event]
    fold: Callable[[Sequence[Event], State | None], State]
    chain_key: Callable[[State], bytes]
    alarm: Callable[[State], int | None]
    """When the server next has something to do by itself."""
    writes: Callable[[State | None, State, Row], Sequence[Write]]
    """Read models and seals, given the states before and after a command, and its last event."""
