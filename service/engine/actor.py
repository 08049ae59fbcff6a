"""Who gives a command, together with the idempotency key of their request."""

from typing import NamedTuple

from domain.cause import Origin
from infra.log.idempotency import Key


class Actor(NamedTuple):
    player: str | None
    key: Key | None = None
    role: Origin = "player"

    @property
    def player_id(self) -> str:
        """The player's id. It is an error to ask the server's own actor for it."""
        assert self.player is not None
        return self.player

    def without_key(self) -> "Actor":
        """Returns the actor for a request's second command, since a key stands for only one."""
        return self._replace(key=None)

    def with_following_key(self) -> "Actor":
        """Returns the actor for a second command that a late repeat must not give again."""
        return self._replace(key=self.key and self.key.following())


SERVER = Actor(None, role="clock")
TOURNAMENT = Actor(None, role="tournament")
