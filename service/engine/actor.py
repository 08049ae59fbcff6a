"""Who gives a command, together with the idempotency key of their request."""

from typing import NamedTuple

from domain.cause import Giver
from infra.log.idempotency import Key


class Actor(NamedTuple):
    player: str | None
    key: Key | None = None
    role: Giver = "player"

    @property
    def player_id(self) -> str:
        """`player`, for a command that the server never gives."""
        assert self.player is not None
        return self.player

    def without_key(self) -> "Actor":
        """Returns the actor for a request's second command, since a key stands for only one."""
        return self._replace(key=None)


SERVER = Actor(None, role="clock")
TOURNAMENT = Actor(None, role="tournament")
