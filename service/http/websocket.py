"""WebSocket connections: a feed's messages out, and requests in."""

import asyncio
import struct
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any

from litestar.types import Receive, Scope, Send
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame, Opcode

from infra.errors import DatabaseAway
from service import logs
from service.http.channel import CONNECTION, Channel, Feed
from service.http.inbox import Inbox

MOST_AT_ONCE = 8
"""A move that the pause holds must not keep its player's call or challenge waiting."""

_HEAD_OF_TEXT = struct.Struct("!2sH").pack


class SocketConnection(WebSocketsSansIOProtocol):
    """Hands a message straight to its socket, while that keeps up.

    uvicorn would queue it, stop reading, wake a task and start reading again, for each one.
    """

    take: Callable[[bytes], bool] | None = None

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self.app_state = {**self.app_state, CONNECTION: self}
        self.queue = Inbox()  # type: ignore[assignment]

    async def drain(self) -> None:
        await self.writable.wait()

    def start_keepalive(self) -> None:
        """The handshake is over, and its messages would be a sixth of an idle socket's memory."""
        self.request.headers.clear()  # the parser holds on to the request
        del self.request, self.response
        super().start_keepalive()

    def send_receive_event_to_app(self) -> None:
        plain = len(self.frames) == 1 and self.frames[0].isascii()
        if (
            plain
            and self.queue.empty()
            and not self.close_sent
            and self.take
            and self.take(self.frames[0])
        ):
            self.frames = []
        else:
            super().send_receive_event_to_app()


class _Frames(Channel):
    def __init__(self, scope: Scope) -> None:
        super().__init__(scope)
        self._loop = asyncio.get_running_loop()
        self._unsent = b""
        self.open = True

    def write(self, seq: int, data: bytes, last: bool = False) -> None:
        frames, self._unsent = self._unsent + _text_frame(data), b""
        if self.open and not self._transport.is_closing():
            self._transport.write(frames)

    def keep_alive(self) -> None:
        """uvicorn pings."""

    def answer(self, data: bytes) -> None:
        """The command's own update is about to follow, and the two can share a system call."""
        self._unsent += _text_frame(data)
        self._loop.call_soon(self.flush)

    def flush(self) -> None:
        if self._unsent and self.open and not self._transport.is_closing():
            self._transport.write(self._unsent)
        self._unsent = b""


def _text_frame(data: bytes) -> bytes:
    """Nearly all have a 16-bit length (RFC 6455, 5.2); the library's way costs far more."""
    size = len(data)
    if 125 < size < 2**16:
        return _HEAD_OF_TEXT(b"\x81\x7e", size) + data
    return Frame(Opcode.TEXT, data).serialize(mask=False)


class Socket:
    """Lasts until `feed` returns or the client goes. `answer` gives the reply to each message."""

    def __init__(self, feed: Feed, answer: Callable[[str | bytes], Awaitable[bytes]]) -> None:
        self._feed = feed
        self._answer = answer
        self._loop = asyncio.get_running_loop()  # each look-up is a system call
        self._answering: set[asyncio.Task[None]] = set()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with suppress(OSError):  # the client has gone
            headers = [(b"x-request-id", logs.request_id.get())]
            await send({"type": "websocket.accept", "subprotocol": None, "headers": headers})
            channel = _Frames(scope)
            scope["state"][CONNECTION].take = partial(self._take, channel)
            async with asyncio.TaskGroup() as tasks:
                feeding = tasks.create_task(self._send_all(channel, send))
                await self._receive_all(channel, receive)
                channel.open = False
                feeding.cancel()
        if self._answering:
            await asyncio.wait(self._answering)

    async def _receive_all(self, channel: _Frames, receive: Receive) -> None:
        """Those that were not taken at once. While one waits here, the connection is not read."""
        while (message := await receive())["type"] != "websocket.disconnect":
            if message["type"] == "websocket.receive":
                while not self._take(channel, message.get("text") or message.get("bytes") or b""):
                    await asyncio.wait(self._answering, return_when=asyncio.FIRST_COMPLETED)

    def _take(self, channel: _Frames, data: str | bytes) -> bool:
        if len(self._answering) >= MOST_AT_ONCE:
            return False
        if channel.open and not channel.drop_if_stalled():
            self._answering.add(self._loop.create_task(self._reply(channel, data)))
        return True

    async def _reply(self, channel: _Frames, data: str | bytes) -> None:
        try:
            channel.answer(await self._answer(data))
        finally:
            self._answering.discard(asyncio.current_task(self._loop))

    async def _send_all(self, channel: _Frames, send: Send) -> None:
        with suppress(DatabaseAway):  # the client resumes from its last `seq`
            await self._feed(channel)
        if self._answering:  # the command that ended the game is among them
            await asyncio.wait(self._answering)
        channel.flush()
        channel.open = False
        with suppress(OSError):
            await send({"type": "websocket.close", "code": 1000, "reason": None})
