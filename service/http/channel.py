"""The outgoing queue of a stream or a socket."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable

from litestar.types import Scope, Send

SERVER_SEND = "fero.send"
"""The key in a request's state of the server's own `send`, with none of Litestar's wrappers."""

_MOST_UNSENT = 64 * 1024
"""Bytes that may queue for a client, on top of the server's buffer and the kernel's."""


class Channel(ABC):
    """Queues one client's messages, so that a broadcast to many waits for none of them."""

    __slots__ = (
        "_arrival",
        "_closed",
        "_drained",
        "_loop",
        "_queue",
        "_sending",
        "_server_send",
        "finished",
    )

    def __init__(self, scope: Scope) -> None:
        self._server_send: Send = scope["state"][SERVER_SEND]
        self._loop = asyncio.get_running_loop()
        self._queue: list[bytes] = []
        self._arrival: asyncio.Future[None] | None = None
        self._drained: asyncio.Future[None] | None = None
        self._sending = self._closed = False
        self.finished = False
        """Whether the client has all that it will ever get, and so need not reconnect."""

    def write(self, seq: int, data: bytes, last: bool = False) -> None:
        """Queues a message at once, however much the client has left unread."""
        self.put(self._framed(seq, data, last))
        self.finished = last and not self._closed

    async def write_paced(self, seq: int, data: bytes, last: bool = False) -> None:
        """Queues a message once the earlier ones have been sent."""
        await self.drain()
        self.write(seq, data, last)

    async def drain(self) -> None:
        """Waits until all that is queued has been sent. Only one task may wait at a time."""
        if self._queue or self._sending:
            self._drained = self._loop.create_future()
            await self._drained

    def drop_if_stalled(self) -> bool:
        """Closes the channel of a client that has stopped reading. Returns whether it is closed."""
        if self._sending and sum(map(len, self._queue)) > _MOST_UNSENT:
            self._queue.clear()
            self.finished = False
            self.close()
        return self._closed

    def put(self, data: bytes) -> None:
        """Queues bytes as they are."""
        if not self._closed:
            self._queue.append(data)
            _wake(self._arrival)

    def close(self) -> None:
        """Makes `send_until_closed` return, once it has sent what is queued."""
        self._closed = True
        _wake(self._arrival)

    async def send_until_closed(self) -> None:
        while self._queue or not self._closed:
            if self._queue:
                batch, self._queue, self._sending = self._queue, [], True
                await self._send(batch)
                self._sending = False
                del batch  # an idle stream should not hold on to its last message
            else:
                _wake(self._drained)
                self._arrival = self._loop.create_future()
                await self._arrival

    @abstractmethod
    def keep_alive(self) -> None:
        """Keeps proxies from closing a connection that has been quiet."""

    @abstractmethod
    def _framed(self, seq: int, data: bytes, last: bool) -> bytes: ...

    @abstractmethod
    async def _send(self, batch: list[bytes]) -> None: ...


Feed = Callable[[Channel], Awaitable[None]]
"""Writes to a channel for as long as the stream is to last."""


def _wake(waiter: asyncio.Future[None] | None) -> None:
    if waiter and not waiter.done():
        waiter.set_result(None)
