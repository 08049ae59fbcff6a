"""Checks tokens and tickets, and counts each request against the right rate limits."""

from collections.abc import Awaitable, Callable
from contextlib import suppress

from domain.refusal import Refusal
from infra.database import Database
from infra.stores import tokens
from service.engine.outage_monitor import OutageMonitor
from service.http import limits
from service.http.caller import Caller
from service.http.limits import Limiter
from service.http.token_cache import TokenCache

Identify = Callable[[], Awaitable[tuple[str, str] | None]]
"""Looks up the token id and the player that a request is counted under, if it has any."""


class Authenticator:
    def __init__(
        self, database: Database, cache: TokenCache, limiter: Limiter, outages: OutageMonitor
    ) -> None:
        self._database = database
        self._cache = cache
        self._limiter = limiter
        self._outages = outages

    async def admit(self, caller: Caller, scope: tokens.Scope) -> None:
        """Does what the guards would, for a command that goes through no route."""
        await self.count(caller)
        await self.verify_token(caller, scope)
        caller.require(scope)

    async def count(self, caller: Caller, identify: Identify | None = None) -> None:
        """Counts the request as a player's if its token is cached, and otherwise as anonymous.

        Once an address has used up its anonymous allowance, a request goes on only if `identify`
        shows it to be a player's.
        """
        self._outages.check()
        if not self._limiter.on:
            return
        if grant := caller.token and self._cache.peek(tokens.hashed(caller.token)):
            sender = grant.id, grant.player
        else:
            try:
                await self._limiter.spend(limits.ANONYMOUS, caller.address)
                return
            except Refusal:
                if not (identified := await (identify() if identify else self.identify(caller))):
                    raise
                sender = identified
        await self._limiter.count_request(*sender, caller.address)
        caller.counted = True

    async def identify(self, caller: Caller, ticket: str | None = None) -> tuple[str, str] | None:
        """Returns the token id and the player behind a ticket or token, only to choose a limit."""
        if caller.token or ticket:
            async with self._limiter.lookup_lock(caller.address):
                found = await tokens.ticket_grant(self._database, ticket, None) if ticket else None
                with suppress(Refusal):
                    hash_ = found.hash if found else tokens.hashed(caller.token or "")
                    grant = await self._cache.grant(hash_)
                    return grant.id, grant.player
        return None

    async def verify_token(self, caller: Caller, scope: tokens.Scope) -> None:
        """Checks the caller's token, if there is one.

        A bad token is refused even where none is needed. Ignoring it would hide a player's hand.
        """
        if caller.token is not None:
            await self._verify(caller, tokens.hashed(caller.token), scope)

    async def verify_ticket(self, caller: Caller, ticket: str, resource: str) -> None:
        grant = await tokens.ticket_grant(self._database, ticket, resource)
        if grant is None:
            raise Refusal("unauthorized", "bad_ticket")
        await self._verify(caller, grant.hash, "read")

    async def verify_message(self, caller: Caller, scope: tokens.Scope) -> None:
        """Checks and counts a message on an open socket, as if it were a request."""
        self._outages.check()
        if caller.verified is None:
            await self._limiter.spend(limits.ANONYMOUS, caller.address)
        caller.counted = False
        await self._verify(caller, caller.grant.hash, scope)
        caller.require(scope)

    async def check_not_revoked(self, caller: Caller) -> None:
        """Refuses a request whose token was revoked while the request was waiting."""
        if caller.verified:
            await self._cache.grant(caller.verified.hash)

    async def _verify(self, caller: Caller, hash_: bytes, scope: tokens.Scope) -> None:
        caller.verified = grant = await self._cache.grant(hash_)
        if self._limiter.on and not caller.counted:
            await self._limiter.count_request(grant.id, grant.player, caller.address)
        if scope == "read" and "read" not in grant.scopes:
            # No handler learns whose token it is, so none can show it that player's secrets.
            caller.verified, caller.withheld = None, True
        else:
            caller.require(scope)
