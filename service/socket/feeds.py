"""Runs the feeds that share one socket."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial

from msgspec import json

from domain.refusal import Refusal
from infra.errors import DatabaseAway
from service.http.caller import Caller
from service.http.channel import Channel, Feed
from service.http.open_streams import OpenStreams
from service.http.outbox import Outbox
from service.socket.schemas import FeedEnd

logger = logging.getLogger(__name__)

_MESSAGE = b'{"feed":%d,"position":%d,"message":%b}'

Admitted = asyncio.Future[tuple[Feed, Caller]]


class SocketFeeds:
    def __init__(self, streams: OpenStreams, outbox: Outbox) -> None:
        self._streams, self._outbox = streams, outbox
        self._tasks: dict[int, asyncio.Task[None]] = {}
        self._stopped = False

    @contextmanager
    def reserve(self, id_: int) -> Iterator[Admitted]:
        """Holds the id while a feed is asked for, so that an unfollow cannot overtake it.

        The feed runs once it is set as the future's result.
        """
        if self._stopped:
            raise Refusal("unavailable", "stopping")
        if id_ in self._tasks:
            raise Refusal("malformed", "feed_in_use", feed=id_)
        admitted = Admitted()
        task = self._tasks[id_] = asyncio.create_task(self._run(id_, admitted))
        try:
            yield admitted
        finally:
            if not admitted.done() and self._tasks.get(id_) is task:
                self._tasks.pop(id_).cancel()

    async def stop(self, id_: int) -> None:
        if task := self._tasks.pop(id_, None):
            task.cancel()
            await asyncio.wait([task])

    def stop_all(self) -> None:
        """Stops every feed, and refuses any more."""
        self._stopped = True
        while self._tasks:
            self._tasks.popitem()[1].cancel()

    async def _run(self, id_: int, admitted: Admitted) -> None:
        channel = Channel(self._outbox, partial(_framed, id_))
        feed, caller = await asyncio.shield(admitted)
        try:
            with suppress(Refusal, DatabaseAway):  # the client follows again, and is told why
                await self._streams.run(feed, channel, caller, shares_socket=True)
        except Exception:
            logger.exception("A feed on a socket failed")
        self._tasks.pop(id_, None)
        if not self._streams.stopping:  # the close code says that
            end = FeedEnd(id_, "finished" if channel.finished else "interrupted")
            self._outbox.put(json.encode(end))


def _framed(feed: int, position: int, data: bytes, last: bool) -> bytes:
    return _MESSAGE % (feed, position, data)
