"""Server-Sent Events, written straight to the connection."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing, suppress

from litestar.types import Receive, Scope, Send

from infra.errors import DatabaseAway

MEDIA_TYPE = "text/event-stream"
KEEP_ALIVE = b": keep-alive\n\n"
KEEP_ALIVE_SECONDS = 10

_HEADERS = [
    (b"content-type", b"text/event-stream; charset=utf-8"),
    (b"cache-control", b"no-store"),
    (b"x-accel-buffering", b"no"),
]


def frame(id_: int, data: bytes, last: bool = False) -> bytes:
    """A browser reopens a stream that ends, so the last message tells it to wait a day."""
    return b"%bid: %d\ndata: %b\n\n" % (b"retry: 86400000\n" if last else b"", id_, data)


class EventStream:
    def __init__(self, frames: AsyncGenerator[bytes, None]) -> None:
        self._frames = frames

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await send({"type": "http.response.start", "status": 200, "headers": _HEADERS})
        async with asyncio.TaskGroup() as tasks:
            sending = tasks.create_task(self._send_frames(send))
            while (await receive())["type"] != "http.disconnect":  # also once the response is over
                pass
            sending.cancel()

    async def _send_frames(self, send: Send) -> None:
        with suppress(DatabaseAway):  # the client resumes from its last id
            async with aclosing(self._frames) as frames:
                async for body in frames:
                    await send({"type": "http.response.body", "body": body, "more_body": True})
        await send({"type": "http.response.body", "body": b"", "more_body": False})
