"""Server-Sent Events, written straight to the connection."""

import asyncio
from contextlib import suppress

from litestar.types import Receive, Scope, Send

from infra.errors import DatabaseAway
from service import logs
from service.http.channel import Channel, Feed

MEDIA_TYPE = "text/event-stream"
KEEP_ALIVE_SECONDS = 10

_HEADERS = [
    (b"content-type", b"text/event-stream; charset=utf-8"),
    (b"cache-control", b"no-store"),
    (b"x-accel-buffering", b"no"),
]
_MESSAGE = b"id: %d\ndata: %b\n\n"
_LAST_MESSAGE = b"retry: 86400000\n" + _MESSAGE
"""A browser reopens a stream that ends, so it is told to wait a day."""
_CHUNK = b"%x\r\n%b\r\n"
"""uvicorn sends in chunks whatever has no length."""


class _Events(Channel):
    def write(self, seq: int, data: bytes, last: bool = False) -> None:
        self._write_chunk((_LAST_MESSAGE if last else _MESSAGE) % (seq, data))

    def keep_alive(self) -> None:
        if not self._transport.get_write_buffer_size():
            self._write_chunk(b": keep-alive\n\n")

    def _write_chunk(self, data: bytes) -> None:
        if not self._transport.is_closing():
            self._transport.write(_CHUNK % (len(data), data))


class EventStream:
    """A response that lasts until `feed` returns or the client goes."""

    def __init__(self, feed: Feed) -> None:
        self._feed = feed

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = [*_HEADERS, (b"x-request-id", logs.request_id.get())]
        await send({"type": "http.response.start", "status": 200, "headers": headers})
        async with asyncio.TaskGroup() as tasks:
            feeding = tasks.create_task(self._send_all(scope, send))
            while (await receive())["type"] != "http.disconnect":  # also once the response is over
                pass
            feeding.cancel()

    async def _send_all(self, scope: Scope, send: Send) -> None:
        with suppress(DatabaseAway):  # the client resumes from its last id
            await self._feed(_Events(scope))
        await send({"type": "http.response.body", "body": b"", "more_body": False})
