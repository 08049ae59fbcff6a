"""Who sent a request. The guards fill this in, and a handler asks for it as `caller`."""

from collections.abc import Callable, Mapping
from typing import Any

from litestar.di import NamedDependency

from domain.refusal import Refusal
from infra.log.idempotency import Key
from infra.stores.tokens import Grant, Scope
from service.engine.actor import Actor
from service.http.dependencies import Connection
from service.http.limits import network_of

LONGEST_KEY = 255


class Caller:
    __slots__ = ("address", "counted", "key", "token", "verified", "withheld")

    def __init__(self, address: str, token: str | None) -> None:
        self.address = address
        self.token = token
        self.counted = False
        """Whether the request has been counted against a player's rate limits."""
        self.verified: Grant | None = None
        """The grant of the token or ticket that a guard has checked."""
        self.withheld = False
        """Whether the token was set aside for lacking `read`, leaving the caller a stranger."""
        self.key: Key | None = None
        """The idempotency key, which is set when any body has been read."""

    @classmethod
    def sending(cls, scope: Mapping[str, Any], authorization: str | None) -> "Caller":
        client = scope.get("client")
        return cls(network_of(client[0]) if client else "", _bearer_token(authorization))

    @property
    def grant(self) -> Grant:
        """The token's grant. Refuses a request that has none."""
        if self.verified is None:
            if self.withheld:
                raise Refusal("missing_scope", scope="read")
            raise Refusal("unauthorized", "no_token")
        return self.verified

    @property
    def player(self) -> str:
        """The player's id. Refuses a request that has no token."""
        return self.grant.player

    @property
    def viewer(self) -> str | None:
        """The player's id, or None for a request that has no token."""
        return self.verified.player if self.verified else None

    @property
    def actor(self) -> Actor:
        """What a command takes: the player, with the request's idempotency key."""
        return Actor(self.player, self.key)

    @property
    def organiser(self) -> str | None:
        """The player's id, if this token may be shown invites and claim links."""
        return self.player if self.verified and "organise" in self.verified.scopes else None

    def require(self, scope: Scope) -> None:
        """Refuses the request unless its token has that scope."""
        if not self.grant.allows(scope):
            raise Refusal("missing_scope", scope=scope)

    def take_key(self, request: Connection, fingerprint: Callable[[], bytes]) -> None:
        """Sets the idempotency key, if one was sent. It belongs to a player, method and path."""
        if key := sent_key(request):
            method, path = request.scope.get("method"), request.scope["path"]
            target = path if method == "POST" else f"{method} {path}"
            self.key = Key.of(self.player, target, key, fingerprint())


CurrentCaller = NamedDependency[Caller]


def sent_key(request: Connection) -> str | None:
    return checked_key(request.headers.get("idempotency-key"))


def checked_key(key: str | None) -> str | None:
    """Returns an Idempotency-Key header's value, and refuses one that is empty or too long."""
    if key is not None and not 0 < len(key) <= LONGEST_KEY:
        raise Refusal("malformed", "key_length", longest=LONGEST_KEY)
    return key


def _bearer_token(header: str | None) -> str | None:
    """Returns an empty token for another scheme, so that it is refused and not ignored."""
    if header is None:
        return None
    scheme, _, token = header.partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""
