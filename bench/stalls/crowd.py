"""Many readers at once. It is lighter than httpx, which would take more time than the server."""

import asyncio
import time
from collections import Counter
from collections.abc import AsyncGenerator, Iterable, Mapping
from contextlib import ExitStack, aclosing
from typing import Any

from httptools import HttpResponseParser
from msgspec import json

Headers = Mapping[str, str]
_Connection = tuple[asyncio.StreamReader, asyncio.StreamWriter]

_IDLE_SECONDS = 3
"""Less than the time after which the server closes an idle connection."""


class _Reply:
    """Collects what the parser finds."""

    def __init__(self) -> None:
        self.chunks: list[bytes] = []
        self.complete = False

    def on_body(self, chunk: bytes) -> None:
        self.chunks.append(chunk)

    def on_message_complete(self) -> None:
        self.complete = True


class Crowd:
    """Keeps its connections open as browsers do, never retries, and counts the statuses."""

    def __init__(self, port: int) -> None:
        self._port = port
        self._idle: list[tuple[float, _Connection]] = []
        self.statuses = Counter[int]()

    def close(self) -> None:
        while self._idle:
            self._idle.pop()[1][1].close()

    async def send(
        self, method: str, path: str, body: bytes = b"", headers: Headers | None = None
    ) -> bytes:
        """Returns the reply's body, which is empty after a 503. Any other refusal is an error."""
        return b"".join([x async for x in self._chunks(method, path, body, headers or {})])

    async def get(self, path: str, headers: Headers | None = None) -> Any:
        """Returns the decoded reply, or None after a 503."""
        return json.decode(await self.send("GET", path, headers=headers) or b"null")

    async def read(self, path: str, headers: Headers | None = None) -> None:
        """Reads a reply and keeps none of it."""
        async for _ in self._chunks("GET", path, b"", headers or {}):
            pass

    async def read_all(self, paths: Iterable[str], headers: Headers | None = None) -> None:
        await asyncio.gather(*(self.read(path, headers) for path in paths))

    async def follow(self, path: str, headers: Headers | None = None) -> AsyncGenerator[int]:
        """Yields the id of each message of a stream, once all of the message has come."""
        unread = b""
        async with aclosing(self._chunks("GET", path, b"", headers or {})) as chunks:
            async for chunk in chunks:
                *messages, rest = (unread + chunk).split(b"\n\n")
                unread = rest if len(rest) < 200 else rest[:100] + rest[-1:]
                for message in messages:
                    if message.startswith(b"id: "):
                        yield int(message[4 : message.index(b"\n")])

    async def _connection(self) -> _Connection:
        if self._idle and time.monotonic() - self._idle[-1][0] < _IDLE_SECONDS:
            return self._idle.pop()[1]
        self.close()
        return await asyncio.open_connection("127.0.0.1", self._port, limit=2**18)

    async def _chunks(
        self, method: str, path: str, body: bytes, headers: Headers
    ) -> AsyncGenerator[bytes]:
        headers = {"host": "127.0.0.1", "content-length": str(len(body)), **headers}
        head = [f"{method} {path} HTTP/1.1", *map(": ".join, headers.items()), "", ""]
        reader, writer = await self._connection()
        parser, status = HttpResponseParser(reply := _Reply()), 0
        with ExitStack() as unless_finished:
            unless_finished.callback(writer.close)
            writer.write("\r\n".join(head).encode() + body)
            while not reply.complete:
                if not (data := await reader.read(2**18)):
                    raise ConnectionError(f"The reply to {path} was cut short.")
                parser.feed_data(data)
                if not status:
                    status = parser.get_status_code()
                    self.statuses[status] += 1
                if status < 400:
                    yield b"".join(reply.chunks)
                    reply.chunks.clear()
            unless_finished.pop_all()
        self._idle.append((time.monotonic(), (reader, writer)))
        if status >= 400 and status != 503:
            raise RuntimeError(f"{path} answered {status}: {b''.join(reply.chunks).decode()}")
