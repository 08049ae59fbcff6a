"""Hands a request that came over a socket to the app, so that it meets the same guards as any."""

import asyncio
from typing import Any
from urllib.parse import unquote

from domain.refusal import Refusal
from service.http.caller import Caller
from service.http.channel import Feed
from service.http.dependencies import Connection
from service.http.site import mount_prefix
from service.http.sse import TAKE_FEED

LARGEST_ANSWER = 4 * 1024 * 1024
_SHARED_WITH_THE_SOCKET = "asgi", "client", "server"
_SHARED_HEADERS = "host", "x-forwarded-proto"
_JSON = b"application/json", b"application/problem+json"


class InnerRequest:
    """One call of the app. A stream's route leaves its `feed` here, and does not run it."""

    def __init__(self, socket: Connection, headers: dict[str, str | None]) -> None:
        self._socket = socket
        self._headers = {name: socket.headers.get(name) for name in _SHARED_HEADERS} | headers
        self._unread: bytes | None = None
        self._reply = bytearray()
        self._is_file = asyncio.Event()
        self.status = 500
        self.feed: tuple[Feed, Caller] | None = None

    async def send(self, method: str, target: str, body: bytes = b"") -> bytes:
        """Returns the reply's body, which is empty for a stream. Refuses a file, or megabytes."""
        self._unread = body
        await self._socket.app(self._scope(method, target), self._receive, self._keep)
        if self._is_file.is_set():
            raise Refusal("malformed", "not_json_route")
        return bytes(self._reply)

    def _scope(self, method: str, target: str) -> Any:
        outer: Any = self._socket.scope
        root = outer.get("root_path", "")
        path, _, query = target.partition("?")
        return {
            **{name: outer.get(name) for name in _SHARED_WITH_THE_SOCKET},
            "type": "http",
            "http_version": "1.1",
            "scheme": "https" if outer["scheme"] == "wss" else "http",
            "method": method,
            "root_path": root,
            "path": root + unquote(path),
            "raw_path": (mount_prefix(self._socket) + path).encode(),
            "query_string": query.encode(),
            "headers": [
                (n.encode(), v.encode()) for n, v in self._headers.items() if v is not None
            ],
            "state": {TAKE_FEED: self._take_feed},
        }

    def _take_feed(self, feed: Feed, caller: Caller) -> None:
        self.feed = feed, caller

    async def _receive(self) -> Any:
        if self._unread is None:
            await self._is_file.wait()
            return {"type": "http.disconnect"}
        body, self._unread = self._unread, None
        return {"type": "http.request", "body": body, "more_body": False}

    async def _keep(self, message: Any) -> None:
        if message["type"] == "http.response.start":
            self.status = message["status"]
            media_type = dict(message["headers"]).get(b"content-type", b"")
            if not media_type.startswith(_JSON):
                self._is_file.set()
        elif not self._is_file.is_set():
            self._reply += message.get("body", b"")
            if len(self._reply) > LARGEST_ANSWER:
                self._is_file.set()
