"""Serves a WebSocket: a feed's messages go out, and each message that comes in gets an answer."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Annotated, Any, NamedTuple

from litestar import WebSocket, status_codes
from litestar.params import QueryParameter
from litestar.types import Receive, Scope
from msgspec import Meta, json

from domain.refusal import Refusal
from domain.value import Value
from infra.errors import DatabaseAway
from service.http.caller import LONGEST_KEY, Caller
from service.http.channel import Channel, Feed
from service.http.dependencies import service
from service.http.open_streams import OpenStreams
from service.http.outbox import MOST_UNSENT, REST_OF_REQUEST, Outbox
from service.http.problems import Problem, problem_for
from service.http.request import LARGEST_BODY, decoded

MOST_AT_ONCE = 8
"""Messages answered at a time, so that a move that the pause holds does not hold up a call."""
MOST_UNANSWERED = 1024 * 1024
"""Bytes in the messages that are being answered, past which no more are read."""
_BURST = 100
"""Messages taken or sent in a row, before other connections get a turn."""
_FULL_FRAME = 256 * 1024
"""The most bytes of messages that share a frame."""

Answer = Callable[[bytes], Awaitable[bytes]]
Batch = Annotated[
    bool, QueryParameter(description="A frame holds one or more messages, one to a line, each way.")
]
MessageId = Annotated[int, Meta(ge=0, le=2**53)]
MessageKey = Annotated[str, Meta(min_length=1, max_length=LONGEST_KEY)]

MESSAGES = "messages"
"""A handler's option that gives the OpenAPI document a socket's `MessageTypes`."""


class MessageTypes(NamedTuple):
    client: Sequence[type]
    server: Sequence[type]


class SocketRefusal(Value, frozen=True):
    """To your message with that `id`, which was not carried out: `status` is 400 or more."""

    id: int | None
    status: int
    answer: Problem


class _IdOnly(Value, frozen=True):
    """As much of a malformed message as is needed to answer it."""

    id: MessageId | None = None


def answered(id_: int | None, status: int, answer: bytes) -> bytes:
    return b'{"id":%b,"status":%d,"answer":%b}' % (json.encode(id_), status, answer)


def refused(message: bytes, error: Exception, language: str | None) -> bytes:
    """Returns a `SocketRefusal` as JSON, with the message's id if that can be read."""
    problem, id_ = problem_for(error, language), None
    with suppress(Refusal):
        id_ = decoded(message, _IdOnly, "message").id
    return json.encode(SocketRefusal(id_, problem.status, problem))


class SocketOutbox(Outbox):
    __slots__ = ("batches",)

    def __init__(self, scope: Scope, batches: bool, most_unsent: int = MOST_UNSENT) -> None:
        super().__init__(scope, most_unsent)
        self.batches = batches

    def keep_alive(self) -> None:
        """Does nothing, since the server pings."""

    def _send(self, batch: list[bytes]) -> Awaitable[None]:
        frames = _joined(batch) if self.batches and len(batch) > 1 else batch
        return self._send_frame(frames[0]) if len(frames) == 1 else self._send_frames(frames)

    def _send_frame(self, data: bytes) -> Awaitable[None]:
        return self.server_send({"type": "websocket.send", "text": data.decode(), "bytes": None})

    async def _send_frames(self, frames: list[bytes]) -> None:
        for number, data in enumerate(frames, 1):
            await self._send_frame(data)
            if not number % _BURST:
                await asyncio.sleep(0)


class SocketSession:
    """One open socket."""

    def __init__(
        self,
        outbox: SocketOutbox,
        answer: Answer,
        most_at_once: int = MOST_AT_ONCE,
        on_ending: Callable[[], None] = lambda: None,
    ) -> None:
        self._on_ending = on_ending
        self._outbox, self._answer, self._most_at_once = outbox, answer, most_at_once
        self._answering: set[asyncio.Task[None]] = set()
        self._unanswered = 0
        self._gone = False
        self._answered: asyncio.Future[None] | None = None
        self._close_code = status_codes.WS_1013_TRY_AGAIN_LATER

    async def accept(self, socket: WebSocket[Any, Caller, Any], feed: Feed) -> None:
        """Accepts the socket. It is then served until the feed ends or the client goes."""
        streams = service(socket, OpenStreams)
        streams.check_limits(socket.auth)
        serve = partial(self._serve, streams, socket.auth, feed)
        with suppress(OSError):  # the client has gone
            await socket.accept()
            socket.scope["state"][REST_OF_REQUEST] = serve

    async def _serve(
        self, streams: OpenStreams, caller: Caller, feed: Feed, receive: Receive
    ) -> None:
        async with asyncio.TaskGroup() as tasks:
            feeding = tasks.create_task(self._fill(streams, caller, feed))
            feeding.add_done_callback(lambda _: self._outbox.close())
            receiving = tasks.create_task(self._receive(receive))
            receiving.add_done_callback(lambda _: feeding.cancel())
            with suppress(OSError, RuntimeError):  # the client has gone
                await self._outbox.until_closed_and_sent()
                if not self._gone:
                    close: Any = {"type": "websocket.close", "code": self._close_code, "reason": ""}
                    await self._outbox.server_send(close)
            receiving.cancel()
        await self._finish_answers()

    async def _fill(self, streams: OpenStreams, caller: Caller, feed: Feed) -> None:
        """Runs the feed, and picks the close code: 1000 only if reconnecting would be no use."""
        channel = Channel(self._outbox, _unframed)
        try:
            await streams.run(feed, channel, caller)
        except Refusal as refusal:
            channel.finished = refusal.code in ("unauthorized", "banned")
        except DatabaseAway:
            pass
        finally:
            self._on_ending()
        await self._finish_answers()  # the command that ended the game is among them
        if channel.finished and not self._outbox.dropped:
            self._close_code = status_codes.WS_1000_NORMAL_CLOSURE
        elif streams.stopping:
            self._close_code = status_codes.WS_1012_SERVICE_RESTART

    async def _receive(self, receive: Callable[[], Awaitable[Any]]) -> None:
        loop, taken = asyncio.get_running_loop(), 0
        while (message := await receive())["type"] == "websocket.receive":
            frame = text.encode() if (text := message.get("text")) else message.get("bytes") or b""
            if len(frame) > LARGEST_BODY:  # for a server that has no such limit of its own
                self._close_code = status_codes.WS_1009_MESSAGE_TOO_BIG
                return
            for data in filter(None, frame.splitlines()) if self._outbox.batches else (frame,):
                while self._is_full():
                    self._answered = loop.create_future()
                    await self._answered
                if not self._outbox.drop_if_stalled():
                    self._unanswered += len(data)
                    self._answering.add(loop.create_task(self._reply(data, loop)))
                if not (taken := taken + 1) % _BURST:
                    await asyncio.sleep(0)
        self._gone = True

    def _is_full(self) -> bool:
        return len(self._answering) >= self._most_at_once or self._unanswered >= MOST_UNANSWERED

    async def _reply(self, data: bytes, loop: asyncio.AbstractEventLoop) -> None:
        try:
            answer = await self._answer(data)
            self._outbox.drop_if_stalled()
            self._outbox.put(answer)
        finally:
            self._answering.discard(asyncio.current_task(loop))
            self._unanswered -= len(data)
            if self._answered and not self._answered.done():
                self._answered.set_result(None)

    async def _finish_answers(self) -> None:
        if self._answering:
            await asyncio.wait(self._answering)


def _joined(messages: list[bytes]) -> list[bytes]:
    """Returns the frames that hold these messages, one to a line."""
    if len(messages) == 1 or sum(map(len, messages)) <= _FULL_FRAME:
        return [b"\n".join(messages)]
    half = len(messages) // 2
    return _joined(messages[:half]) + _joined(messages[half:])


def _unframed(position: int, data: bytes, last: bool) -> bytes:
    return data
