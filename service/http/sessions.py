"""Who a token stands for, and the streams that last only as long as it does."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial

from domain.instants import SECOND
from domain.refusal import Refusal
from infra import metrics
from infra.bounded_cache import BoundedCache
from infra.database import Database
from infra.stores import tokens
from infra.stores.tokens import Grant
from service.engine import clock
from service.engine.change_poller import ChangePoller
from service.http import limits
from service.http.channel import Channel, Feed


class Sessions:
    def __init__(self, database: Database, changes: ChangePoller, capped: bool) -> None:
        self._database = database
        self._changes = changes
        self._capped = capped
        self._grants = BoundedCache[bytes, Grant](50_000)
        self._forgotten = 0
        self._streams: dict[str, dict[asyncio.Timeout, bytes]] = {}
        self._from_address = Counter[str]()
        self._suspect: set[str] = set()
        self.suspicion = asyncio.Event()
        changes.on_accounts.append(self._forget)

    async def grant(self, hash_: bytes) -> Grant:
        if not self._changes.is_current:
            await self._changes.wait_until_current()
        grant = self._grants.get(hash_)
        if grant is None or _has_expired(grant):
            forgotten = self._forgotten
            grant = await tokens.grant(self._database, hash_)
            if grant is None or _has_expired(grant):
                raise Refusal(
                    "unauthorized", "That token is wrong, revoked or expired. Get another."
                )
            if forgotten == self._forgotten:  # else it may have been revoked while it was read
                self._grants.put(hash_, grant)
        if grant.banned:
            raise banned()
        return grant

    def cached(self, hash_: bytes) -> Grant | None:
        """A token that was valid when last read. It says whose limits apply, and admits nobody."""
        grant = self._grants.get(hash_)
        return None if grant is None or grant.banned or _has_expired(grant) else grant

    def guarded(self, feed: Feed, grant: Grant | None, address: str) -> Feed:
        """Refuses at once if there are too many streams, and ends this one with its token."""
        address = limits.group_at(address, grant is not None)
        self._check_room(grant, address)
        return partial(self._run, feed, grant, address)

    async def end_revoked_streams(self) -> None:
        for player in list(self._suspect):
            self._suspect.discard(player)
            try:
                for hash_ in set(self._streams.get(player, {}).values()):
                    await self._check_streams(player, hash_)
            except BaseException:
                self._suspect.add(player)
                raise

    def _check_room(self, grant: Grant | None, address: str) -> None:
        own = len(self._streams.get(grant.player, ())) if grant else 0
        if self._capped and (
            own >= limits.MOST_STREAMS_PER_PLAYER
            or self._from_address[address] >= limits.MOST_STREAMS_PER_ADDRESS
        ):
            raise limits.Busy("too_many_streams", "Too many streams are open. Close some.", 5)

    async def _check_streams(self, player: str, hash_: bytes) -> None:
        try:
            await self.grant(hash_)
        except Refusal:
            for limit, token in self._streams.get(player, {}).items():
                if token == hash_ and not limit.expired():
                    limit.reschedule(0)

    async def _run(self, feed: Feed, grant: Grant | None, address: str, channel: Channel) -> None:
        left = _seconds_left(grant) if grant else None
        with suppress(TimeoutError, Refusal):
            self._check_room(grant, address)  # others may have been let in at the same moment
            async with asyncio.timeout(left) as limit:
                with self._counted(grant, address, limit), metrics.STREAMS.track_inprogress():
                    if grant:
                        await self.grant(grant.hash)  # it may have been revoked since the request
                    await feed(channel)

    @contextmanager
    def _counted(self, grant: Grant | None, address: str, limit: asyncio.Timeout) -> Iterator[None]:
        self._from_address[address] += 1
        if grant:
            self._streams.setdefault(grant.player, {})[limit] = grant.hash
        try:
            yield
        finally:
            self._from_address[address] -= 1
            if not self._from_address[address]:
                del self._from_address[address]
            if grant:
                del self._streams[grant.player][limit]
                if not self._streams[grant.player]:
                    del self._streams[grant.player]

    def _forget(self, players: set[str] | None) -> None:
        self._forgotten += 1
        for hash_ in [
            h for h, grant in self._grants.items() if players is None or grant.player in players
        ]:
            del self._grants[hash_]
        self._suspect.update(self._streams if players is None else players & self._streams.keys())
        self.suspicion.set()


def _seconds_left(grant: Grant) -> float | None:
    return grant.expires_at.timestamp() - clock.now() / SECOND if grant.expires_at else None


def _has_expired(grant: Grant) -> bool:
    left = _seconds_left(grant)
    return left is not None and left <= 0


def banned() -> Refusal:
    return Refusal("banned", "This account is banned. Ask the server's operator.")
