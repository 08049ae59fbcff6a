"""The envelope in which every aggregate is given a command."""

from typing import Generic, Literal, TypeVar

from domain.value import Value

Command_co = TypeVar("Command_co", covariant=True)

Giver = Literal["player", "clock", "referee", "tournament"]
"""The capacity in which a command is given. `clock` is the server, acting by itself."""


class Cause(Value, Generic[Command_co], frozen=True, omit_defaults=True):
    """A command, who gave it and when it arrived. Games store it, so no field may be renamed."""

    command: Command_co
    by: Giver
    arrived: int
    player: str | None = None

    @property
    def player_id(self) -> str:
        """`player`, for a command that the server never gives."""
        assert self.player is not None
        return self.player
