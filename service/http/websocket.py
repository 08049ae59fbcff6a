"""WebSocket connections: a feed's messages out, and requests in."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from litestar.types import Receive, Scope, Send
from websockets.frames import Frame, Opcode

from infra.errors import DatabaseAway
from service.http.channel import Channel, Feed

MOST_AT_ONCE = 8
"""A move that the pause holds must not keep its player's call or challenge waiting."""


class _Sent:
    def __await__(self) -> Any:
        return iter(())


_SENT = _Sent()


class _Frames(Channel):
    """Writes past ASGI, which would turn the bytes into text and back for each listener."""

    open = True

    def message(self, seq: int, data: bytes, last: bool = False) -> Awaitable[None]:
        self.write(data)
        return _SENT

    def keep_alive(self) -> Awaitable[None]:
        return _SENT  # uvicorn pings

    def write(self, data: bytes) -> None:
        if self.open and not self._transport.is_closing():
            self._transport.write(Frame(Opcode.TEXT, data).serialize(mask=False))


class Socket:
    """Lasts until `feed` returns or the client goes. `answer` gives the reply to each message."""

    def __init__(self, feed: Feed, answer: Callable[[str | bytes], Awaitable[bytes]]) -> None:
        self._feed = feed
        self._answer = answer
        self._answering: set[asyncio.Task[None]] = set()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with suppress(OSError):  # the client has gone
            await send({"type": "websocket.accept", "subprotocol": None, "headers": []})
            channel = _Frames(scope, send)
            async with asyncio.TaskGroup() as tasks:
                feeding = tasks.create_task(self._send_all(channel, send))
                await self._receive_all(channel, receive)
                channel.open = False
                feeding.cancel()
        if self._answering:
            await asyncio.wait(self._answering)

    async def _receive_all(self, channel: _Frames, receive: Receive) -> None:
        while (message := await receive())["type"] != "websocket.disconnect":
            if message["type"] == "websocket.receive" and not channel.drop_if_stalled():
                data = message.get("text") or message.get("bytes") or b""
                self._answering.add(asyncio.create_task(self._reply(channel, data)))
                if len(self._answering) >= MOST_AT_ONCE:
                    await asyncio.wait(self._answering, return_when=asyncio.FIRST_COMPLETED)

    async def _reply(self, channel: _Frames, data: str | bytes) -> None:
        try:
            channel.write(await self._answer(data))
        finally:
            self._answering.discard(asyncio.current_task())

    async def _send_all(self, channel: _Frames, send: Send) -> None:
        with suppress(DatabaseAway):  # the client resumes from its last `seq`
            await self._feed(channel)
        if self._answering:  # the command that ended the game is among them
            await asyncio.wait(self._answering)
        channel.open = False
        with suppress(OSError):
            await send({"type": "websocket.close", "code": 1000, "reason": None})
