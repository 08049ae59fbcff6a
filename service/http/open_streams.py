"""Keeps track of this process's open streams and sockets: caps them, and ends them when due."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

from domain.refusal import Refusal
from infra import metrics
from infra.stores.tokens import Grant
from service.engine.change_poller import ChangePoller
from service.http import limits
from service.http.caller import Caller
from service.http.channel import Channel, Feed
from service.http.token_cache import TokenCache, seconds_left

KEEP_ALIVE_SECONDS = 10
_KEEP_ALIVE_BATCHES = 100
_BATCH_SECONDS = 0.01


class _Stream(NamedTuple):
    grant: Grant | None
    deadline: asyncio.Timeout
    channel: Channel | None

    def end(self) -> None:
        if not self.deadline.expired():
            self.deadline.reschedule(0)


class OpenStreams:
    def __init__(self, tokens: TokenCache, changes: ChangePoller, capped: bool) -> None:
        self._tokens = tokens
        self._capped = capped
        self._streams: dict[asyncio.Timeout, _Stream] = {}
        self._per_player = Counter[str]()
        self._per_address = Counter[str]()
        self._changed_players: set[str] = set()
        self.account_changed = asyncio.Event()
        self.stopping = False
        changes.on_accounts.append(self._note_changes)

    def check_limits(self, caller: Caller, shares_socket: bool = False) -> None:
        """Refuses a caller who has too many streams open, or whose address has.

        Feeds that share a socket take no connection, so an address has more of them, counted apart.
        """
        most = limits.MOST_FEEDS_PER_ADDRESS if shares_socket else limits.MOST_STREAMS_PER_ADDRESS
        if self._capped and (
            self._per_player[caller.viewer or ""] >= limits.MOST_STREAMS_PER_PLAYER
            or self._per_address[_address_group(caller, shares_socket)] >= most
        ):
            raise Refusal("too_many_streams", retry_after=5)

    async def run(
        self, feed: Feed, channel: Channel, caller: Caller, shares_socket: bool = False
    ) -> None:
        """Runs a feed as `run_task` does, and keeps its channel alive."""
        await self.run_task(partial(feed, channel), caller, channel, shares_socket)

    async def run_task(
        self,
        task: Callable[[], Awaitable[None]],
        caller: Caller,
        channel: Channel | None = None,
        shares_socket: bool = False,
    ) -> None:
        """Runs what writes a stream or a download, until it returns or the server stops.

        Raises a `Refusal` if the caller's token is revoked or expires first.
        """
        grant = caller.verified
        self.check_limits(caller, shares_socket)  # again: others may have been let in meanwhile
        try:
            async with asyncio.timeout(seconds_left(grant) if grant else None) as deadline:
                with self._tracked(channel, caller, deadline, shares_socket):
                    if grant:  # it may have been revoked since the guard checked it
                        await self._tokens.grant(grant.hash)
                    if not self.stopping:
                        await task()
        except TimeoutError:
            if not self.stopping:
                raise Refusal("unauthorized", "bad_token") from None

    async def end_revoked(self) -> None:
        """Ends the streams whose tokens no longer work, among those of accounts that changed."""
        players, self._changed_players = self._changed_players, set()
        try:
            for stream in list(self._streams.values()) if players else ():
                if stream.grant and stream.grant.player in players:
                    try:
                        await self._tokens.grant(stream.grant.hash)
                    except Refusal:
                        if stream.deadline in self._streams:
                            stream.end()
        except BaseException:
            self._changed_players |= players
            raise

    async def keep_alive(self) -> None:
        """Writes to every stream, in batches: thousands at once would hold moves up."""
        channels = [stream.channel for stream in self._streams.values() if stream.channel]
        for batch in range(min(_KEEP_ALIVE_BATCHES, len(channels))):
            for channel in channels[batch::_KEEP_ALIVE_BATCHES]:
                channel.outbox.keep_alive()
            await asyncio.sleep(_BATCH_SECONDS)

    def end_all(self) -> None:
        """Ends every stream, now and from now on. An open one would keep the server running."""
        self.stopping = True
        for stream in self._streams.values():
            stream.end()

    @contextmanager
    def _tracked(
        self,
        channel: Channel | None,
        caller: Caller,
        deadline: asyncio.Timeout,
        shares_socket: bool,
    ) -> Iterator[None]:
        counts = [(self._per_address, _address_group(caller, shares_socket))]
        counts += [(self._per_player, caller.viewer)] if caller.viewer else []
        self._streams[deadline] = _Stream(caller.verified, deadline, channel)
        for counter, key in counts:
            counter[key] += 1
        metrics.STREAMS.inc()
        try:
            yield
        finally:
            metrics.STREAMS.dec()
            del self._streams[deadline]
            for counter, key in counts:
                counter[key] -= 1
                if not counter[key]:
                    del counter[key]

    def _note_changes(self, players: set[str] | None) -> None:
        self._changed_players.update(self._per_player.keys() & (players or self._per_player))
        self.account_changed.set()


def _address_group(caller: Caller, shares_socket: bool) -> str:
    group = limits.group_at(caller.address, has_token=caller.verified is not None)
    return f"{group} on a socket" if shares_socket else group
