"""The outgoing queue of a connection that stays open."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Awaitable

from litestar.types import Scope, Send

SERVER_SEND = "fero.send"
"""The key in a request's state of the server's own `send`, with none of Litestar's wrappers."""

REST_OF_REQUEST = "fero.rest"
"""The key in a request's state of what the app runs, with `receive`, once Litestar has returned.

A stream or a socket lasts for hours, and Litestar's frames and caches would take a quarter of it.
"""

MOST_UNSENT = 64 * 1024
"""Bytes that may queue for a client, on top of the server's buffer and the kernel's."""


class Outbox(ABC):
    """Queues one client's messages, so that a broadcast to many waits for none of them."""

    __slots__ = (
        "_arrival",
        "_loop",
        "_most_unsent",
        "_queue",
        "_queued",
        "_sending",
        "_sent",
        "closed",
        "dropped",
        "server_send",
    )

    def __init__(self, scope: Scope, most_unsent: int = MOST_UNSENT) -> None:
        self.server_send: Send = scope["state"][SERVER_SEND]
        self._most_unsent = most_unsent
        self._loop = asyncio.get_running_loop()
        self._queue: list[bytes] = []
        self._queued = self._sending = 0
        """Bytes in the queue, and bytes that the server has yet to take."""
        self._arrival: asyncio.Future[None] | None = None
        self._sent: asyncio.Event | None = None
        self.closed = self.dropped = False

    def put(self, data: bytes) -> None:
        """Queues a message at once, however much the client has left unread."""
        if not self.closed:
            if not self._queue:
                self._wake()
            self._queue.append(data)
            self._queued += len(data)

    async def wait_for_room(self) -> None:
        """Waits until so little is unsent that more will not get the client dropped."""
        while not self.closed and self._queued + self._sending > self._most_unsent // 16:
            self._sent = self._sent or asyncio.Event()
            await self._sent.wait()

    def drop_if_stalled(self) -> bool:
        """Closes the outbox of a client that has stopped reading. Returns whether it is closed."""
        if self._sending and self._queued > self._most_unsent:
            self._queue, self._queued, self.dropped = [], 0, True
            self.close()
        return self.closed

    def close(self) -> None:
        """Makes `send_until_closed` return, once it has sent what is queued."""
        self.closed = True
        self._wake()
        self._wake_writers()

    async def send_until_closed(self) -> None:
        while self._queue or not self.closed:
            if self._queue:
                batch, self._sending, self._queue, self._queued = self._queue, self._queued, [], 0
                await self._send(batch)
                self._sending = 0
                del batch  # an idle stream should not hold on to its last message
                if self._sent:
                    self._wake_writers()
            else:
                self._arrival = self._loop.create_future()
                await self._arrival

    @abstractmethod
    def keep_alive(self) -> None:
        """Keeps proxies from closing a connection that has been quiet."""

    @abstractmethod
    def _send(self, batch: list[bytes]) -> Awaitable[None]: ...

    def _wake(self) -> None:
        if self._arrival and not self._arrival.done():
            self._arrival.set_result(None)

    def _wake_writers(self) -> None:
        if self._sent:
            self._sent.set()
            self._sent = None
