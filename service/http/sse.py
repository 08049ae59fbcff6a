"""Server-Sent Events. Litestar's `ServerSentEvent` would cost a sixth of the moves per second."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from litestar import Litestar, MediaType, Request, Response
from litestar.exceptions import MethodNotAllowedException
from litestar.response.base import ASGIResponse
from litestar.types import Receive, Scope, Send

from domain.refusal import Refusal
from infra.errors import DatabaseAway
from service.http.caller import Caller
from service.http.channel import Channel, Feed
from service.http.dependencies import service
from service.http.open_streams import OpenStreams
from service.http.outbox import REST_OF_REQUEST, Outbox

T = TypeVar("T")

SSE = "text/event-stream"
ASKED_FOR_HEAD = "fero.head"
"""A key in the state of a HEAD request, which is routed as a GET. A stream refuses it."""
TAKE_FEED = "fero.take_feed"
"""A key in the state of a request that came over a socket: the function to hand its feed to."""

_HEADERS = [
    (b"content-type", b"text/event-stream; charset=utf-8"),
    (b"cache-control", b"no-store"),
    (b"x-accel-buffering", b"no"),
]
_MESSAGE = b"id: %d\ndata: %b\n\n"
_LAST_MESSAGE = b"retry: 86400000\n" + _MESSAGE
"""A browser reopens a stream that ends, so the last message tells it to wait a day."""


class SseResponse(Response[T]):
    """A response that lasts until its feed returns or the client goes. Each message is a `T`.

    Its route needs `media_type=SSE`.
    """

    def __init__(self, feed: Feed) -> None:
        self._feed = feed

    def to_asgi_response(
        self, app: Litestar | None, request: Request[Any, Any, Any], **_: Any
    ) -> ASGIResponse:
        if ASKED_FOR_HEAD in request.scope["state"]:
            raise MethodNotAllowedException(headers={"allow": "GET"})
        if take_feed := request.scope["state"].get(TAKE_FEED):
            take_feed(self._feed, request.auth)
            return ASGIResponse(media_type=MediaType.JSON)
        streams = service(request, OpenStreams)
        streams.check_limits(request.auth)
        channel = Channel(_EventOutbox(request.scope), _framed)
        stream = partial(_stream, self._feed, streams, request.auth, channel)
        return _Start(request.scope, stream)


class _Start(ASGIResponse):
    """Sends the headers, and leaves the rest for when Litestar has returned."""

    def __init__(self, scope: Scope, stream: Callable[[Receive], Awaitable[None]]) -> None:
        self._state, self._stream = scope["state"], stream
        self.is_head_response, self.background = False, None

    async def start_response(self, send: Send) -> None:
        await send({"type": "http.response.start", "status": 200, "headers": [*_HEADERS]})

    async def send_body(self, send: Send, receive: Receive) -> None:
        self._state[REST_OF_REQUEST] = self._stream


async def _stream(
    feed: Feed, streams: OpenStreams, caller: Caller, channel: Channel, receive: Receive
) -> None:
    async def fill() -> None:
        with suppress(Refusal, DatabaseAway):  # the client reconnects, and is told what is wrong
            await streams.run(feed, channel, caller)

    outbox = channel.outbox
    async with asyncio.TaskGroup() as tasks:
        feeding = tasks.create_task(fill())
        feeding.add_done_callback(lambda _: outbox.close())
        listening = tasks.create_task(until_disconnect(receive))
        listening.add_done_callback(lambda _: feeding.cancel())
        with suppress(OSError, RuntimeError):  # the two ways of servers to say: it has gone
            await outbox.until_closed_and_sent()
            await outbox.server_send(
                {"type": "http.response.body", "body": b"", "more_body": False}
            )
        listening.cancel()


class _EventOutbox(Outbox):
    __slots__ = ()

    def keep_alive(self) -> None:
        if not self._sending:
            self.put(b": keep-alive\n\n")

    def _send(self, batch: list[bytes]) -> Awaitable[None]:
        body = b"".join(batch)
        return self.server_send({"type": "http.response.body", "body": body, "more_body": True})


def _framed(position: int, data: bytes, last: bool) -> bytes:
    return (_LAST_MESSAGE if last else _MESSAGE) % (position, data)


async def until_disconnect(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
