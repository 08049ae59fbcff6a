"""Replies that many read: encoded, hashed and gzipped once, and sent to each a part at a time."""

import asyncio
import hashlib
import re
import zlib
from collections.abc import Awaitable, Callable, Hashable, Iterable, Mapping
from itertools import islice
from typing import Any, NamedTuple, TypeVar

from litestar import Litestar, MediaType, Request, Response
from litestar.response.base import ASGIResponse
from litestar.types import Receive, Send
from msgspec import Raw, json

from service.engine.long_work import take_turn
from service.engine.shared_work import SharedWork

T = TypeVar("T")

_TAKES_GZIP = re.compile(r"(?:^|,)\s*(?:gzip|\*)\s*(?:$|,|;\s*q=[0.]*[1-9])", re.IGNORECASE)
_WORTH_GZIP = 500
_WORTH_A_THREAD = 16 * 1024
_PART = 128 * 1024
_ITEMS_AT_ONCE = 200


class Prepared(NamedTuple):
    body: bytes
    gzipped: bytes | None
    tag: str

    def size(self) -> int:
        return len(self.body) + len(self.gzipped or b"")


async def prepare(body: bytes) -> Prepared:
    """Hashes and compresses a body. Both let go of the GIL."""
    if len(body) < _WORTH_A_THREAD:
        return _prepared(body)
    return await asyncio.to_thread(_prepared, body)


def _prepared(body: bytes) -> Prepared:
    gzipped = zlib.compress(body, 6, wbits=31) if len(body) >= _WORTH_GZIP else None
    return Prepared(body, gzipped, f'"{hashlib.blake2b(body, digest_size=12).hexdigest()}"')


def encoded_list(items: Iterable[object]) -> Any:
    """Encodes a reply's long list in parts, since one call into C would keep the GIL throughout.

    What it returns stands in for the list when the reply is encoded.
    """
    left, parts = iter(items), []
    while part := list(islice(left, _ITEMS_AT_ONCE)):
        parts.append(json.encode(part)[1:-1])
    return Raw(b"[%b]" % b",".join(parts))


class SharedReplies:
    """Builds a reply once for all who ask, and keeps the latest up to so many megabytes.

    Features share one, so a key starts with its stream's id. Keys and versions must be small.
    """

    def __init__(self, megabytes: int = 32) -> None:
        self._shared = SharedWork[Hashable, Prepared](megabytes * 2**20, _weight)

    async def get(
        self, key: Hashable, encode: Callable[[], Awaitable[bytes]], version: Hashable = None
    ) -> Prepared:
        async def build() -> Prepared:
            return await prepare(await encode())

        return await self._shared.get(key, build, version)


def _weight(reply: Prepared) -> int:
    """Counts the key and the bookkeeping too, or empty pages could fill the memory."""
    return reply.size() + 4096


def takes_gzip(request: Request[Any, Any, Any]) -> bool:
    return bool(_TAKES_GZIP.search(request.headers.get("accept-encoding", "")))


class PreparedResponse(Response[T]):
    """A `T` that is encoded already. All its readers share the same bytes, and none may keep it."""

    def __init__(
        self,
        prepared: Prepared,
        media_type: str = MediaType.JSON,
        headers: Mapping[str, str] | None = None,
    ) -> None:
        self._prepared, self._media_type = prepared, media_type
        self._headers = dict(headers or {})
        self._headers["vary"] = ", ".join(
            filter(None, [self._headers.get("vary"), "Accept-Encoding"])
        )

    def to_asgi_response(
        self,
        app: Litestar | None,
        request: Request[Any, Any, Any],
        *,
        status_code: int | None = None,
        **_: Any,
    ) -> ASGIResponse:
        body, headers = self._prepared.body, {"cache-control": "no-store"} | self._headers
        if self._prepared.gzipped and takes_gzip(request):
            body, headers["content-encoding"] = self._prepared.gzipped, "gzip"
        return _InParts(
            body=body, headers=headers, media_type=self._media_type, status_code=status_code
        )


class Revalidated(PreparedResponse[T]):
    """Has an ETag, and answers 304 to a client that has the reply already."""

    def to_asgi_response(
        self, app: Litestar | None, request: Request[Any, Any, Any], **more: Any
    ) -> ASGIResponse:
        tag, known = self._prepared.tag, request.headers.get("if-none-match", "")
        # The tag is weak, as it also stands for the gzipped body.
        self._headers = {"etag": f"W/{tag}", "cache-control": "no-cache"} | self._headers
        if tag in known or known == "*":
            return ASGIResponse(status_code=304, headers=self._headers)
        return super().to_asgi_response(app, request, **more)


def attachment(name: str, prepared: Prepared, media_type: str) -> PreparedResponse[bytes]:
    """Returns a download. The name is not escaped, so it must never be a user's."""
    headers = {"content-disposition": f'attachment; filename="{name}"'}
    return PreparedResponse(prepared, media_type, headers)


class _InParts(ASGIResponse):
    """Leaves the server no more than a part to hold for a slow reader."""

    async def send_body(self, send: Send, receive: Receive) -> None:
        for first in range(0, len(self.body) or 1, _PART):
            if first:
                await take_turn()
            part, more = self.body[first : first + _PART], first + _PART < len(self.body)
            await send({"type": "http.response.body", "body": part, "more_body": more})
