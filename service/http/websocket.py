"""Serves a WebSocket: a feed's messages go out, and each message that comes in gets an answer."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from litestar import WebSocket, status_codes
from litestar.exceptions import WebSocketDisconnect

from domain.refusal import Refusal
from infra.errors import DatabaseAway
from service.http.caller import Caller
from service.http.channel import Channel, Feed
from service.http.dependencies import service
from service.http.open_streams import OpenStreams
from service.http.request import LARGEST_BODY

MOST_AT_ONCE = 8
"""Messages answered at a time, so that a move that the pause holds does not hold up a call."""

Answer = Callable[[str | bytes], Awaitable[bytes]]

MESSAGES = "messages"
"""A handler's option that gives the OpenAPI document a socket's `MessageTypes`."""


class MessageTypes(NamedTuple):
    client: type
    server: Sequence[type]


class SocketSession:
    """One open socket."""

    def __init__(self, socket: WebSocket[Any, Caller, Any], feed: Feed, answer: Answer) -> None:
        self._socket, self._feed, self._answer = socket, feed, answer
        self._streams = service(socket, OpenStreams)
        self._channel = _SocketChannel(socket.scope)
        self._answering: set[asyncio.Task[None]] = set()
        self._close_code = status_codes.WS_1013_TRY_AGAIN_LATER

    async def serve(self) -> None:
        """Accepts the socket, and returns when the feed has ended or the client has gone."""
        self._streams.check_limits(self._socket.auth)
        with suppress(OSError):  # the client has gone
            await self._socket.accept()
            async with asyncio.TaskGroup() as tasks:
                feeding = tasks.create_task(self._fill())
                feeding.add_done_callback(lambda _: self._channel.close())
                receiving = tasks.create_task(self._receive())
                receiving.add_done_callback(lambda _: feeding.cancel())
                await self._send()
                receiving.cancel()
        await self._finish_answers()

    async def _send(self) -> None:
        with suppress(OSError, RuntimeError, WebSocketDisconnect):  # the client has gone
            await self._channel.send_until_closed()
            await self._socket.close(self._close_code)

    async def _fill(self) -> None:
        """Runs the feed, and picks the close code: 1000 only if reconnecting would be no use."""
        try:
            await self._streams.run(self._feed, self._channel, self._socket.auth)
        except Refusal as refusal:
            self._channel.finished = refusal.code in ("unauthorized", "banned")
        except DatabaseAway:
            pass
        await self._finish_answers()  # the command that ended the game is among them
        if self._channel.finished:
            self._close_code = status_codes.WS_1000_NORMAL_CLOSURE
        elif self._streams.stopping:
            self._close_code = status_codes.WS_1012_SERVICE_RESTART

    async def _receive(self) -> None:
        loop = asyncio.get_running_loop()
        with suppress(WebSocketDisconnect):
            while (message := await self._socket.receive())["type"] == "websocket.receive":
                data = message.get("text") or message.get("bytes") or b""
                if len(data) > LARGEST_BODY:  # for a server that has no such limit of its own
                    self._close_code = status_codes.WS_1009_MESSAGE_TOO_BIG
                    return
                while len(self._answering) >= MOST_AT_ONCE:
                    await asyncio.wait(self._answering, return_when=asyncio.FIRST_COMPLETED)
                if not self._channel.drop_if_stalled():
                    self._answering.add(loop.create_task(self._reply(data, loop)))

    async def _reply(self, data: str | bytes, loop: asyncio.AbstractEventLoop) -> None:
        try:
            self._channel.put(await self._answer(data))
        finally:
            self._answering.discard(asyncio.current_task(loop))

    async def _finish_answers(self) -> None:
        if self._answering:
            await asyncio.wait(self._answering)


class _SocketChannel(Channel):
    __slots__ = ()

    def keep_alive(self) -> None:
        """Does nothing, since the server pings."""

    def _framed(self, seq: int, data: bytes, last: bool) -> bytes:
        return data

    async def _send(self, batch: list[bytes]) -> None:
        for data in batch:
            await self._server_send(
                {"type": "websocket.send", "text": data.decode(), "bytes": None}
            )
