"""The players' WebSockets: a game's own, and the sockets for everything that many share."""

import asyncio
import itertools
from collections import defaultdict
from collections.abc import AsyncGenerator
from contextlib import suppress

from msgspec import Raw, json
from websockets import WebSocketException
from websockets.asyncio.client import ClientConnection, connect

from bench.faults.postgres import PATIENCE_SECONDS
from domain.value import Value

OWN_FEED = 0
"""The feed of a game's own socket."""
_LINGER_SECONDS = 0.01


class Frame(Value, frozen=True):
    """An answer has an `id`. With no `feed` either, the whole of it is a game's message."""

    id: int | None = None
    status: int = 0
    answer: Raw = Raw()
    seq: int | None = None
    feed: int | None = None
    message: Raw = Raw()


class Socket:
    """It matches answers to what was asked, and sorts messages by feed, until it breaks."""

    def __init__(self, connection: ClientConnection, batch: bool, may_read: asyncio.Event) -> None:
        self._connection, self._batch, self._may_read = connection, batch, may_read
        self._ids = itertools.count(1)
        self._answers: dict[int, asyncio.Future[Frame | None]] = {}
        self._feeds = defaultdict[int, asyncio.Queue[bytes]](asyncio.Queue)
        self._unsent: list[bytes] = []
        self.reading = asyncio.create_task(self._read())

    @classmethod
    async def open(
        cls, url: str, headers: dict[str, str], batch: bool, may_read: asyncio.Event
    ) -> "Socket":
        connection = await connect(
            url, additional_headers=headers, proxy=None, open_timeout=PATIENCE_SECONDS
        )
        return cls(connection, batch, may_read)

    async def aclose(self) -> None:
        await self._connection.close()
        await self.reading

    async def ask(self, **message: object) -> Frame | None:
        """Returns the answer, or None if the socket broke first."""
        if self.reading.done():
            return None
        id_ = next(self._ids)
        answer = self._answers[id_] = asyncio.Future[Frame | None]()
        self._unsent.append(json.encode({"id": id_, **message}))
        if self._batch:
            await asyncio.sleep(_LINGER_SECONDS)
        frame, self._unsent = b"\n".join(self._unsent), []
        if frame:
            with suppress(WebSocketException):
                await self._connection.send(frame, text=True)
        return await answer

    async def messages(self, feed: int) -> AsyncGenerator[bytes, None]:
        """Yields a feed's messages, until it ends or the socket breaks."""
        queue = self._feeds[feed]
        while not (self.reading.done() and queue.empty()) and (message := await queue.get()):
            yield message

    async def _read(self) -> None:
        try:
            with suppress(WebSocketException):
                while await self._may_read.wait():
                    data = await self._connection.recv(decode=False)
                    for line in data.splitlines() if self._batch else [data]:
                        self._take(line)
        finally:
            for queue in self._feeds.values():
                queue.put_nowait(b"")
            for answer in self._answers.values():
                if not answer.cancelled():
                    answer.set_result(None)

    def _take(self, line: bytes) -> None:
        frame = json.decode(line, type=Frame)
        if frame.feed is not None:
            self._feeds[frame.feed].put_nowait(bytes(frame.message))  # empty at the feed's end
        elif frame.id is None:
            self._feeds[OWN_FEED].put_nowait(line)
        elif not (answer := self._answers.pop(frame.id)).cancelled():
            answer.set_result(frame)


class SharedSockets:
    """Two sockets for everything to each node, of which one has many messages to a frame."""

    def __init__(self, may_read: asyncio.Event) -> None:
        self.may_read = may_read
        self._sockets: dict[str, Socket] = {}
        self._opening = defaultdict[str, asyncio.Lock](asyncio.Lock)

    async def to(self, address: str, batch: bool) -> Socket:
        url = f"ws://{address}/v1/socket?batch={str(batch).lower()}"
        async with self._opening[url]:
            socket = self._sockets.get(url)
            if socket is None or socket.reading.done():
                if socket:
                    await socket.aclose()  # it raises whatever could not be read
                socket = self._sockets[url] = await Socket.open(url, {}, batch, self.may_read)
            return socket

    async def aclose(self) -> None:
        for socket in self._sockets.values():
            await socket.aclose()
