"""Where uvicorn's handling of a connection falls short. Look again when its pin is lifted."""

import asyncio
from typing import Any

from msgspec import json
from uvicorn.protocols.http.httptools_impl import (
    STATUS_LINE,
    HttpToolsProtocol,
    RequestResponseCycle,
)

from domain.refusal import Refusal
from service import logs
from service.http import problems
from service.http.channel import CONNECTION

LARGEST_HEAD = 64 * 1024
LOOK_SECONDS = 15
_LOOKS_AT_A_LULL = 5
"""Longer than the minute for which proxies keep an idle connection, so that they close first."""
_FAREWELL_SECONDS = 0.7
"""For replies that are under way when the server stops."""
_TOO_LARGE = Refusal("headers_too_large", "Send 64 KB of headers at most.")
_CLOSE = b"connection", b"close"
_header_line = b"%b: %b\r\n".__mod__

Headers = list[tuple[bytes, bytes]]


class Connection(HttpToolsProtocol):
    _answering: RequestResponseCycle | None = None
    _in_head = False
    _head_bytes = 0
    _last_read = 0
    _unreadable = problems.NOT_HTTP
    _waited = 0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.app_state = {**self.app_state, CONNECTION: self}
        self._watch = self.loop.call_later(LOOK_SECONDS, self._drop_if_dawdling)

    async def drain(self) -> None:
        await self.flow.drain()

    async def respond(self, status: int, headers: Headers, body: bytes) -> None:
        """In one write, where ASGI takes two. No header may hold a user's text: none is checked."""
        if self.flow.write_paused:
            await self.drain()
        if cycle := self._answering:
            cycle.response_started = cycle.response_complete = True
            cycle.message_event.set()
            self._write(status, headers, body, cycle.keep_alive)
            self.on_response_complete()

    def on_response_complete(self) -> None:
        """uvicorn would set a timer after each request. The watch does for all of them."""
        self._waited = 0
        if self.pipeline:
            super().on_response_complete()
        elif self.flow.read_paused and not self.transport.is_closing():
            self.flow.resume_reading()

    def shutdown(self) -> None:
        """A client that has stopped reading or writing would hold the server up."""
        super().shutdown()
        self.loop.call_later(_FAREWELL_SECONDS, self.transport.abort)

    def connection_lost(self, exc: Exception | None) -> None:
        """Of pipelined requests uvicorn tells only the last, not the one being answered."""
        self.cycle = self._answering or self.cycle
        super().connection_lost(exc)
        self._let_go()

    def data_received(self, data: bytes) -> None:
        """uvicorn would collect headers without end."""
        self._last_read = len(data)
        super().data_received(data)
        if self._in_head:
            self._head_bytes += len(data)
            if self._head_bytes > LARGEST_HEAD:
                self._refuse(_TOO_LARGE)

    def on_message_begin(self) -> None:
        self._in_head, self._head_bytes, self._waited = True, 0, 0
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        self._in_head = False
        if self._head_bytes + self._last_read > LARGEST_HEAD:  # a body may be part of that
            fields = sum(len(name) + len(value) for name, value in self.headers)
            if len(self.url) + fields > LARGEST_HEAD:
                self._unreadable = _TOO_LARGE
                raise ValueError  # stops the parser, and leads to `send_400_response`
        super().on_headers_complete()

    def handle_websocket_upgrade(self) -> None:
        """uvicorn would hand the connection over even in the middle of an earlier answer."""
        if self._answering and not self._answering.response_complete:
            self.transport.abort()
        else:
            super().handle_websocket_upgrade()
            self._let_go()

    def send_400_response(self, msg: str) -> None:
        self._refuse(self._unreadable)

    def _refuse(self, refusal: Refusal) -> None:
        problem = problems.problem(refusal)
        headers = [
            (b"content-type", problems.MEDIA_TYPE.encode()),
            (b"x-request-id", logs.begin_request(None)),
        ]
        self._write(problem.status, headers, json.encode(problem), keep_alive=False)

    def _write(self, status: int, headers: Headers, body: bytes, keep_alive: bool) -> None:
        if self.transport.is_closing():
            return
        headers = self.server_state.default_headers + headers
        if status != 304:
            headers.append((b"content-length", b"%d" % len(body)))
        if not keep_alive:
            headers.append(_CLOSE)
        self.transport.write(
            b"".join([STATUS_LINE[status], *map(_header_line, headers), b"\r\n", body])
        )
        if not keep_alive:
            self.transport.close()

    def _drop_if_dawdling(self) -> None:
        """uvicorn would wait for ever for a request that never starts, or never ends."""
        cycle = self._answering
        if cycle is None or cycle.more_body or cycle.response_complete:
            self._waited += 1
        if self._waited > _LOOKS_AT_A_LULL:
            self.transport.abort()
        else:
            self._watch = self.loop.call_later(LOOK_SECONDS, self._drop_if_dawdling)

    def _let_go(self) -> None:
        """Each of these leads back here, and would keep it all until the next full collection."""
        self._watch.cancel()
        self._answering, self.app_state = None, {}
        self.parser = self.cycle = self.scope = None  # type: ignore[assignment]

    def _start_asgi_task(self, cycle: RequestResponseCycle, app: Any) -> None:
        self._answering = cycle
        super()._start_asgi_task(cycle, app)
