"""Who gives a command, together with the idempotency key of their request."""

from msgspec.structs import replace

from domain.cause import Origin
from domain.value import Value
from infra.log.idempotency import Key


class Actor(Value, frozen=True):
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
        return replace(self, key=None)

    def with_following_key(self) -> "Actor":
        """Returns the actor for a second command that a late repeat must not give again."""
        return replace(self, key=self.key and self.key.following())


SERVER = Actor(None, role="clock")
TOURNAMENT = Actor(None, role="tournament")
