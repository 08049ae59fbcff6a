"""Rate limits, in fixed windows that all nodes count together."""

import asyncio
import math
from contextlib import AsyncExitStack
from functools import lru_cache
from ipaddress import IPv6Address, IPv6Network, ip_address
from typing import Literal, NamedTuple
from weakref import WeakValueDictionary

from domain.instants import MINUTE, SECOND
from domain.refusal import Refusal
from infra.bounded_cache import BoundedCache
from infra.database import Database
from infra.errors import StorageFailed
from infra.stores import rate_counters
from service.engine import clock


class Limit(NamedTuple):
    name: str
    """The `limit` in its refusal's `params`."""
    most: int
    window: int
    per: Literal["token", "player", "address", "login", "device"]

    def counter(self, who: str) -> str:
        return f"{self.name} {self.per} {who}"

    def window_ends(self, now: int) -> int:
        return now - now % self.window + self.window


# A pub of 60 phones behind one address asks a few times a second, and registers and signs in once.
BY_TOKEN = Limit("requests", 3000, MINUTE, "token")
BY_ADDRESS = Limit("requests", 30_000, MINUTE, "address")
ANONYMOUS = Limit("anonymous_requests", 30_000, MINUTE, "address")
# For when BY_ADDRESS is used up, so that a few busy accounts do not stop the others there.
RESERVE_BY_PLAYER = Limit("busy_address", 300, MINUTE, "player")
RESERVE_BY_ADDRESS = Limit("busy_address", 30_000, MINUTE, "address")
CREATING = Limit("creating", 120, MINUTE, "player")
EXPORTS = Limit("exports", 600, MINUTE, "address")
DOWNLOADS = Limit("downloads", 60, MINUTE, "player")
REGISTERING = Limit("new_players", 600, 10 * MINUTE, "address")
SIGNING_IN = Limit("passwords", 200, 10 * MINUTE, "address")
GUESSING = Limit("guesses_from_address", 10, 10 * MINUTE, "login")
GUESSING_TOGETHER = Limit("guesses", 50, 10 * MINUTE, "login")
# A device that has signed in before has these in place of SIGNING_IN and both GUESSING limits.
# A player's tokens count as one such device.
SIGNING_IN_KNOWN = Limit("passwords", 30, 10 * MINUTE, "device")
GUESSING_KNOWN = Limit("guesses", 10, 10 * MINUTE, "device")
DEVICE_CODES = Limit("device_codes", 600, 10 * MINUTE, "address")
# A user code lives through two windows at most, so an address hits it less than once in 2**32.
GUESSING_USER_CODES = Limit("user_codes", 50, 10 * MINUTE, "address")

MOST_OPEN_GAMES = 50
MOST_STREAMS_PER_PLAYER = 60
MOST_STREAMS_PER_ADDRESS = 1000
MOST_FEEDS_PER_ADDRESS = 5000
MOST_DOWNLOADS_PER_PLAYER = 3
MOST_DOWNLOADS_PER_ADDRESS = 8
MOST_DOWNLOADS = 64

_PLAIN_REQUESTS = BY_TOKEN, BY_ADDRESS, ANONYMOUS, RESERVE_BY_PLAYER, RESERVE_BY_ADDRESS
_ALLOTMENTS = 100
"""A node takes a hundredth of a window's allowance at a time, so few requests wait for Postgres."""


class _Allotment:
    __slots__ = ("ends", "left", "refill", "spent")

    def __init__(self, ends: int) -> None:
        self.ends = ends
        self.left = 0
        self.spent = False
        self.refill: asyncio.Task[None] | None = None


class Limiter:
    """Counts requests against limits, across all nodes.

    It never lets more than a limit through, though a node may be left holding a few unused. While
    Postgres's disk is full, plain requests are not counted.
    """

    def __init__(self, database: Database, on: bool) -> None:
        self._database = database
        self._allotments = BoundedCache[tuple[Limit, str], _Allotment](100_000)
        self._lookup_locks = WeakValueDictionary[str, asyncio.Lock]()
        self.on = on

    def lookup_lock(self, address: str) -> asyncio.Lock:
        """Returns the lock under which a flooding address's credentials are looked up.

        It keeps the flood to one database connection.
        """
        return self._lookup_locks.setdefault(address, asyncio.Lock())

    async def count_request(self, token: str, player: str, address: str) -> None:
        """Counts a player's request. One that its token may not make costs the address nothing."""
        await self.spend(BY_TOKEN, token)
        try:
            await self.spend(BY_ADDRESS, address)
        except Refusal:
            await self.spend(RESERVE_BY_PLAYER, player)
            await self.spend(RESERVE_BY_ADDRESS, address)

    async def spend(self, limit: Limit, who: str) -> None:
        if not self.on:
            return
        now, allotment = clock.now(), self._allotments.get((limit, who))
        if allotment is None or allotment.ends <= now:
            allotment = self._allotments.put((limit, who), _Allotment(limit.window_ends(now)))
        while not allotment.left:
            if allotment.spent:
                raise _too_many(limit, allotment.ends - now)
            if allotment.refill is None or allotment.refill.done():
                allotment.refill = asyncio.create_task(self._refill(allotment, limit, who))
            await asyncio.shield(allotment.refill)
        allotment.left -= 1

    async def borrow(self, limit: Limit, who: str, refunds: AsyncExitStack) -> None:
        """Counts one use, which is given back when `refunds` closes.

        Counting first stops a burst from passing the limit before any of it has been judged.
        """
        if self.on:
            now = clock.now()
            name, ends = limit.counter(who), limit.window_ends(now)
            if not await rate_counters.take_one(self._database, name, ends, limit.most):
                raise _too_many(limit, ends - now)
            refunds.push_async_callback(rate_counters.give_back, self._database, name, ends)

    async def _refill(self, allotment: _Allotment, limit: Limit, who: str) -> None:
        wanted = max(1, limit.most // _ALLOTMENTS)
        try:
            taken = await rate_counters.take(
                self._database, limit.counter(who), allotment.ends, wanted
            )
        except StorageFailed:
            if limit not in _PLAIN_REQUESTS:
                raise
            taken = 0  # a move must reach the log, or the full disk would not count as an outage
        allotment.left = max(0, min(wanted, limit.most - taken))
        allotment.spent, allotment.refill = taken + wanted >= limit.most, None


def _too_many(limit: Limit, left: int) -> Refusal:
    wait, minutes = math.ceil(left / SECOND), limit.window // MINUTE
    return Refusal(
        "rate_limited", limit=limit.name, most=limit.most, minutes=minutes, retry_after=wait
    )


def for_all_players(limit: Limit) -> Limit:
    """Returns an address's limit for callers with a token, so that no one of them can use it up."""
    return limit._replace(most=3 * limit.most)


def group_at(address: str, has_token: bool) -> str:
    """Returns whom a per-address limit counts: callers with a token apart from those without."""
    return f"{address} with a token" if has_token else address


@lru_cache(maxsize=10_000)
def network_of(address: str) -> str:
    """Returns the address, or for IPv6 its /64: one subscriber can choose from all of that."""
    try:
        parsed = ip_address(address)
    except ValueError:
        return address
    if isinstance(parsed, IPv6Address):
        return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))
    return address
