"""One player's requests and streams, tried again for as long as that is of use."""

import asyncio
import random
import secrets
import time
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing
from dataclasses import dataclass
from datetime import datetime
from typing import TypeVar
from urllib.parse import quote, urlencode

from msgspec import DecodeError, Raw, json

from fero_client.decoding import decode
from fero_client.errors import FeroError, Refused, Unreachable
from fero_client.rest import Rest
from fero_client.socket import Socket, fits_socket, needs_http
from fero_client.transport import JSON, Nodes, Receipt, Request

T = TypeVar("T")

_MOST_CRASHES = 3
"""A 500 that comes this often is a bug, and no passing trouble."""


def route(template: str, /, *ids: object, **query: object) -> str:
    """Returns the path with an id for each `{}`, and a query of the values that are not None."""
    if bad := [id_ for id_ in ids if id_ in ("", ".", "..", None)]:
        raise ValueError(f"{bad[0]!r} is not an id.")
    path = template.format(*(quote(str(id_), safe="") for id_ in ids))
    pairs = [
        (name, _as_text(item))
        for name, value in query.items()
        for item in (value if isinstance(value, list) else [value])
        if item is not None
    ]
    return f"{path}?{urlencode(pairs)}" if pairs else path


def _as_text(value: object) -> str:
    if isinstance(value, datetime):
        return value.isoformat()
    return str(value).lower() if isinstance(value, bool) else str(value)


@dataclass
class Session:
    """Sessions with different tokens may share `rest` and `socket`."""

    nodes: Nodes
    rest: Rest
    socket: Socket | None
    patience: float
    token: str | None
    language: str | None

    async def call(self, method: str, path: str, reply: type[T], body: object = None) -> T:
        """Sends a request until it is answered, always with the same key.

        `body` and `reply` are JSON, unless they are `bytes`.
        """
        return await self.answer(self.request(method, path, body), reply)

    def request(self, method: str, path: str, body: object = None) -> Request:
        """Returns a request with a key of its own, so that sending it twice has one effect."""
        if not path.startswith("/"):
            raise ValueError(f"A path begins with a slash, and {path!r} does not.")
        if self.token and not (self.token.isascii() and self.token.isprintable()):
            raise ValueError("The token has a line break or another character that none has.")
        content, media_type = body, "application/octet-stream"
        if not isinstance(content, bytes):
            content, media_type = None if body is None else json.encode(body), JSON
        key = secrets.token_hex(16) if method != "GET" and self.token else None
        return Request(method, path, content, media_type, key, self.token, self.language)

    async def answer(self, request: Request, reply: type[T]) -> T:
        """Sends a request until it is answered."""
        by_socket = reply is not bytes and fits_socket(request)
        transport = self.socket if self.socket and by_socket else self.rest
        retries = _Retries(self.patience)
        while True:
            try:
                return self.decoded(await transport.send(request), reply)
            except FeroError as error:
                if transport is self.socket and needs_http(error):
                    transport = self.rest
                else:
                    await retries.wait_after(error)

    async def receipt(self, command: Request) -> int:
        """Sends a command whose answer is to have no body, and returns the `seq` just after it."""
        return (await self.answer(command._replace(minimal=True), Receipt)).seq

    async def post_form(self, path: str, reply: type[T], **fields: str) -> T:
        content, form = urlencode(fields).encode(), "application/x-www-form-urlencoded"
        return await self.answer(Request("POST", path, content, form, None, None, None), reply)

    def follow(self, path: Callable[[], str], message: type[T]) -> AsyncGenerator[T, None]:
        """Yields a stream's messages to the last. After a break it asks `path` where to go on."""
        return self._resumed((self.socket or self.rest).follow, path, message)

    def download(self, path: Callable[[], str]) -> AsyncGenerator[bytes, None]:
        """Yields the lines of an NDJSON reply. After a break it asks `path` where to go on."""
        return self._resumed(self.rest.download, path, bytes)

    def decoded(self, content: bytes | Raw, type_: type[T]) -> T:
        if type_ is bytes and isinstance(content, type_):
            return content
        try:
            return decode(content, type_)
        except DecodeError as error:
            raise Unreachable(f"{self.nodes.url} does not answer as Fero does: {error}") from error

    async def _resumed(
        self,
        read: Callable[[Request], AsyncGenerator[bytes | Raw, None]],
        path: Callable[[], str],
        type_: type[T],
    ) -> AsyncGenerator[T, None]:
        retries = _Retries(self.patience)
        while True:
            try:
                async with aclosing(read(self.request("GET", path()))) as items:
                    async for item in items:
                        retries.reset()
                        yield self.decoded(item, type_)
                return
            except FeroError as error:
                await retries.wait_after(error)


class _Retries:
    """The pauses between attempts. They grow, with jitter so that clients do not come together."""

    def __init__(self, patience: float) -> None:
        self._patience, self._deadline = patience, 0.0
        self.reset()

    def reset(self) -> None:
        self._failures = self._crashes = 0

    async def wait_after(self, error: FeroError) -> None:
        """Waits until the next attempt, or raises the error if there is to be none."""
        if error.retry_after is None:
            raise error
        if not self._failures:
            self._deadline = time.monotonic() + self._patience
        pause = error.retry_after + random.uniform(0.05, 0.1) * 2 ** min(self._failures, 5)
        self._failures += 1
        self._crashes += isinstance(error, Refused) and error.status == 500
        if self._crashes == _MOST_CRASHES or time.monotonic() + pause > self._deadline:
            raise error
        await asyncio.sleep(pause)
