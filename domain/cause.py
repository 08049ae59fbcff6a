"""The envelope in which every aggregate is given a command."""

from collections.abc import Iterable
from typing import Generic, Literal, TypeVar

from msgspec.structs import replace

from domain.value import Stamped, Value

Command_co = TypeVar("Command_co", covariant=True)
Event = TypeVar("Event", bound=Stamped)

Origin = Literal["player", "clock", "referee", "tournament"]
"""The capacity in which a command is given. `clock` is the server, acting by itself."""


class Cause(Value, Generic[Command_co], frozen=True, omit_defaults=True):
    """A command, who gave it and when it arrived. Games store it, so no field may be renamed."""

    command: Command_co
    by: Origin
    arrived: int
    player: str | None = None

    @property
    def player_id(self) -> str:
        """`player`, for a command that the server never gives."""
        assert self.player is not None
        return self.player


def stamped(events: Iterable[Event], cause: Cause[object], now: int) -> list[Event]:
    """Returns the events, marked with who caused them and when."""
    return [replace(event, at=now, by=cause.player) for event in events]
