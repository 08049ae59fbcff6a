"""A file that is sent while it is being made: compressed, and only as fast as it is read."""

import asyncio
import zlib
from collections import Counter
from collections.abc import AsyncGenerator, Iterator
from contextlib import aclosing, contextmanager, suppress
from functools import partial
from typing import Any, TypeVar

from litestar import Litestar, Request, Response
from litestar.response.base import ASGIResponse
from litestar.types import Receive, Scope, Send

from domain.refusal import Refusal
from infra.errors import DatabaseAway
from service.http import limits
from service.http.caller import Caller
from service.http.dependencies import service
from service.http.open_streams import OpenStreams
from service.http.prepared import takes_gzip
from service.http.sse import ASKED_FOR_HEAD, until_disconnect

T = TypeVar("T")

NDJSON = "application/x-ndjson"
_BYTES = "application/octet-stream"

_GZIP_FORMAT = 16 + zlib.MAX_WBITS
_LEVEL = 4
"""It leaves 22% of a record. The default takes half as long again, to leave 20%."""
_END_OF_LINE = len(b"}\n")


class Downloads:
    """Limits how many downloads this process has under way, and lets them work in turn."""

    def __init__(self, streams: OpenStreams, capped: bool) -> None:
        self._streams = streams
        self._capped = capped
        self._under_way = Counter[str]()
        self._turn = asyncio.Lock()
        """Leaves the other connections to Postgres, and the other cores, to the games in play."""

    @contextmanager
    def place_for(self, caller: Caller) -> Iterator[None]:
        """Counts a download while it lasts, or refuses one too many."""
        self._streams.check_limits(caller)
        most = {
            "": limits.MOST_DOWNLOADS,
            f"at {caller.address}": limits.MOST_DOWNLOADS_PER_ADDRESS,
            caller.viewer or caller.address: limits.MOST_DOWNLOADS_PER_PLAYER,
        }
        if self._capped and any(self._under_way[who] >= most[who] for who in most):
            raise Refusal("too_many_streams", "downloads", retry_after=5)
        self._under_way += Counter(most.keys())
        try:
            yield
        finally:
            self._under_way -= Counter(most.keys())

    async def send(
        self, lines: AsyncGenerator[bytes], gzipped: bool, caller: Caller, send: Send
    ) -> None:
        """Sends the whole body, or leaves the response unfinished, which its client can tell."""
        with suppress(Refusal, DatabaseAway, OSError):  # the client resumes, and is told why
            async with aclosing(lines):
                await self._streams.run_task(partial(self._send, lines, gzipped, send), caller)

    async def _send(self, lines: AsyncGenerator[bytes], gzipped: bool, send: Send) -> None:
        """Always keeps the end of a line back, so that a file cut short is seen to be."""
        gzip, kept = zlib.compressobj(_LEVEL, wbits=_GZIP_FORMAT), b""

        def compressed(data: bytes, last: bool) -> bytes:
            return gzip.compress(data) + gzip.flush(zlib.Z_FINISH if last else zlib.Z_SYNC_FLUSH)

        last = False
        while not last:
            async with self._turn:
                part = await anext(lines, None)
                if part == b"":
                    continue
                body, last = kept + (part or b""), part is None
                if not last:
                    body, kept = body[:-_END_OF_LINE], body[-_END_OF_LINE:]
                if gzipped:
                    body = await asyncio.to_thread(compressed, body, last)
            del part
            await send({"type": "http.response.body", "body": body, "more_body": not last})


class NdjsonResponse(Response[T]):
    """A download with a `T` on each line. Its route needs `media_type=NDJSON`.

    Each step of `lines` does a little work and yields whole lines, or none. Between steps it must
    hold no connection, since the client may take long to read.
    """

    def __init__(self, name: str, lines: AsyncGenerator[bytes]) -> None:
        self._name, self._lines = name, lines

    def to_asgi_response(
        self, app: Litestar | None, request: Request[Any, Any, Any], **_: Any
    ) -> ASGIResponse:
        return _Response(self._name, self._lines, request)


class _Response(ASGIResponse):
    def __init__(
        self, name: str, lines: AsyncGenerator[bytes], request: Request[Any, Any, Any]
    ) -> None:
        self._name, self._lines, self._request = name, lines, request

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        downloads, caller = service(self._request, Downloads), self._request.auth
        gzipped = takes_gzip(self._request)
        media_type = _BYTES if self._request.headers.get("accept") == _BYTES else NDJSON
        headers = [
            (b"content-type", media_type.encode()),
            (b"content-disposition", b'attachment; filename="%b"' % self._name.encode()),
            (b"cache-control", b"no-store"),
            (b"vary", b"accept-encoding"),
            (b"x-accel-buffering", b"no"),
            *([(b"content-encoding", b"gzip")] if gzipped else []),
        ]
        with downloads.place_for(caller):
            await send({"type": "http.response.start", "status": 200, "headers": headers})
            if ASKED_FOR_HEAD in scope["state"]:
                await send({"type": "http.response.body", "body": b"", "more_body": False})
                return
            async with asyncio.TaskGroup() as tasks:
                sending = tasks.create_task(downloads.send(self._lines, gzipped, caller, send))
                listening = tasks.create_task(until_disconnect(receive))
                sending.add_done_callback(lambda _: listening.cancel())
                listening.add_done_callback(lambda _: sending.cancel())
