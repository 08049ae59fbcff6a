"""The outgoing queue of a connection that stays open."""

import asyncio
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Awaitable

from litestar.types import Scope, Send

SERVER_SEND = "fero.send"
"""The key in a request's state of the server's own `send`, with none of Litestar's wrappers."""
SENDERS = "fero.senders"
"""The key in a request's state of the app's `Senders`."""
REST_OF_REQUEST = "fero.rest"
"""The key in a request's state of what the app runs, with `receive`, once Litestar has returned.

A stream or a socket lasts for hours, and Litestar's frames and caches would take a quarter of it.
"""

MOST_UNSENT = 64 * 1024
"""Bytes that may queue for a client, on top of the server's buffer and the kernel's."""


class Outbox(ABC):
    """Queues one client's messages, so that a broadcast to many waits for none of them."""

    __slots__ = (
        "_all_sent",
        "_most_unsent",
        "_queue",
        "_queued",
        "_sender",
        "_senders",
        "_sending",
        "_sent",
        "closed",
        "dropped",
        "server_send",
    )

    def __init__(self, scope: Scope, most_unsent: int = MOST_UNSENT) -> None:
        self.server_send: Send = scope["state"][SERVER_SEND]
        self._senders: Senders = scope["state"][SENDERS]
        self._most_unsent = most_unsent
        self._queue: list[bytes] = []
        self._queued = self._sending = 0
        """Bytes in the queue, and bytes that the server has yet to take."""
        self._sender: asyncio.Task[None] | None = None
        self._sent: asyncio.Event | None = None
        self._all_sent = asyncio.Future[Exception | None]()
        self.closed = self.dropped = False

    def put(self, data: bytes) -> None:
        """Queues a message at once, however much the client has left unread."""
        if not self.closed:
            if not (self._queue or self._sending):
                self._senders.add(self)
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

    def close(self, error: Exception | None = None) -> None:
        """Takes no more messages. Those in the queue are still sent."""
        self.closed = True
        self._wake_writers()
        if not (self._queue or self._sending or self._all_sent.done()):
            self._all_sent.set_result(error)

    async def until_closed_and_sent(self) -> None:
        """Waits for that, or raises what sending raised. Nothing is sent once this has ended."""
        try:
            if error := await self._all_sent:
                raise error
        finally:
            self._queue, self.closed = [], True
            if self._sender:
                self._sender.cancel()

    async def send_queued(self, sender: asyncio.Task[None] | None) -> None:
        """Sends until the queue is empty, in the task `sender`."""
        self._sender = sender
        try:
            while self._queue:
                batch, self._sending, self._queue, self._queued = self._queue, self._queued, [], 0
                await self._send(batch)
                self._sending = 0
                if self._sent:
                    self._wake_writers()
        except Exception as error:
            self._queue, self._queued, self._sending = [], 0, 0
            self.close(error)
        self._sender = None
        if self.closed:
            self.close()

    @abstractmethod
    def keep_alive(self) -> None:
        """Keeps proxies from closing a connection that has been quiet."""

    @abstractmethod
    def _send(self, batch: list[bytes]) -> Awaitable[None]: ...

    def _wake_writers(self) -> None:
        if self._sent:
            self._sent.set()
            self._sent = None


class Senders:
    """Sends for all the outboxes that fill in one pass of the loop, from one task.

    Waking a task for each would cost a twelfth of the moves. If a client makes that task wait, the
    outboxes behind it get a task each at once.
    """

    def __init__(self) -> None:
        self._next: deque[Outbox] | None = None
        self._tasks: set[asyncio.Task[None]] = set()

    def add(self, outbox: Outbox) -> None:
        if self._next is None:
            self._next = waiting = deque[Outbox]()
            self._start(waiting).get_loop().call_soon(self._spread, waiting)
        self._next.append(outbox)

    def _start(self, waiting: deque[Outbox]) -> asyncio.Task[None]:
        task = asyncio.create_task(_send_each(waiting))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    def _spread(self, waiting: deque[Outbox]) -> None:
        """Runs just after the first task's first step."""
        self._next = None
        while waiting:
            self._start(deque([waiting.popleft()]))


async def _send_each(waiting: deque[Outbox]) -> None:
    task = asyncio.current_task()
    while waiting:
        await waiting.popleft().send_queued(task)
