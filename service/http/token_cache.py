"""Caches what each token grants, and forgets it when the account changes on any node."""

from domain.instants import SECOND
from domain.refusal import Refusal
from infra.bounded_cache import BoundedCache
from infra.database import Database
from infra.stores import tokens
from infra.stores.tokens import Grant
from service.engine import clock
from service.engine.change_poller import ChangePoller


class TokenCache:
    def __init__(self, database: Database, changes: ChangePoller) -> None:
        self._database = database
        self._changes = changes
        self._grants = BoundedCache[bytes, Grant](50_000)
        self._invalidations = 0
        changes.on_accounts.append(self._forget)

    async def grant(self, hash_: bytes) -> Grant:
        """Returns what the token with that hash grants now, or refuses it."""
        if not self._changes.is_current:
            await self._changes.wait_until_current()
        grant = self._grants.get(hash_)
        if grant is None or _has_expired(grant):
            invalidations = self._invalidations
            grant = await tokens.grant(self._database, hash_)
            if grant is None or _has_expired(grant):
                raise Refusal("unauthorized", "bad_token")
            if invalidations == self._invalidations:  # else it may have been revoked meanwhile
                self._grants.put(hash_, grant)
        if grant.banned:
            raise Refusal("banned")
        return grant

    def peek(self, hash_: bytes) -> Grant | None:
        """Returns the cached grant, which may have been revoked. Use it only to choose a limit."""
        grant = self._grants.get(hash_)
        return None if grant is None or grant.banned or _has_expired(grant) else grant

    def _forget(self, players: set[str] | None) -> None:
        self._invalidations += 1
        stale = [h for h, grant in self._grants.items() if not players or grant.player in players]
        for hash_ in stale:
            del self._grants[hash_]


def seconds_left(grant: Grant) -> float | None:
    """Returns how long the token has to live, or None if it never expires."""
    return grant.expires_at.timestamp() - clock.now() / SECOND if grant.expires_at else None


def _has_expired(grant: Grant) -> bool:
    left = seconds_left(grant)
    return left is not None and left <= 0
