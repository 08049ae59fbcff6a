"""Where uvicorn's handling of a connection falls short. Look again when its pin is lifted."""

import asyncio
from collections import deque
from typing import Any

from httptools import HttpParserError, HttpParserUpgrade, HttpRequestParser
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
LARGEST_REQUEST = 4_000_000
"""With its chunks' framing and its trailers, which no route counts."""
LOOK_SECONDS = 15
_LOOKS_AT_A_LULL = 5
"""Longer than the minute for which proxies keep an idle connection, so that they close first."""
_FAREWELL_SECONDS = 0.5
"""For replies that are under way when the server stops."""
_TOO_LARGE = Refusal("headers_too_large", "Send 64 KB of headers at most.")
_CLOSE = b"connection", b"close"
_NOWHERE: Any = deque(maxlen=0)
_header_line = b"%b: %b\r\n".__mod__

Headers = list[tuple[bytes, bytes]]


class Connection(HttpToolsProtocol):
    _answering: RequestResponseCycle | None = None
    _in_head = False
    _arrived = 0
    _last_read = 0
    _unreadable = problems.NOT_HTTP
    _lingering = False
    _waited = 0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.app_state = {**self.app_state, CONNECTION: self}
        self._watch = self.loop.call_later(LOOK_SECONDS, self._drop_if_dawdling)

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
        """uvicorn would collect headers and trailers without end."""
        while data and not self._lingering:
            self._last_read = len(data)
            data = self._parse(data)
        if self._in_head or (self.cycle and self.cycle.more_body):
            self._arrived += self._last_read
            if self._in_head and self._arrived > LARGEST_HEAD:
                self._refuse(_TOO_LARGE)
            elif self._arrived > LARGEST_REQUEST and not self._lingering:
                self.transport.abort()

    def on_message_begin(self) -> None:
        self._in_head, self._arrived, self._waited = True, 0, 0
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        self._in_head = False
        if self._arrived + self._last_read > LARGEST_HEAD:  # a body may be part of that
            fields = sum(len(name) + len(value) for name, value in self.headers)
            if len(self.url) + fields > LARGEST_HEAD:
                self._unreadable = _TOO_LARGE
                raise ValueError  # stops the parser
        super().on_headers_complete()
        if not self.parser.should_upgrade():
            self.headers = _NOWHERE  # or a trailer would pass for a header

    async def drain(self) -> None:
        await self.flow.drain()

    async def respond(self, status: int, headers: Headers, body: bytes) -> None:
        """In one write, where ASGI takes two. No header may hold a user's text: none is checked."""
        if self.flow.write_paused:
            await self.drain()
        if cycle := self._answering:
            cycle.response_started = cycle.response_complete = True
            cycle.message_event.set()
            if status != 304:
                headers.append((b"content-length", b"%d" % len(body)))
            body = b"" if cycle.scope["method"] == "HEAD" else body
            self._write(status, headers, body, cycle.keep_alive and not cycle.more_body)
            if cycle.more_body:
                self._linger()
            elif not cycle.keep_alive:
                self.transport.close()
            self.on_response_complete()

    def on_response_complete(self) -> None:
        """uvicorn would set a timer after each request. The watch does for all of them."""
        self._waited = 0
        if self.pipeline:
            super().on_response_complete()
        elif self.flow.read_paused and not self.transport.is_closing():
            self.flow.resume_reading()

    def _parse(self, data: bytes) -> bytes:
        """Gives what has to be parsed again."""
        try:
            self.parser.feed_data(data)
        except HttpParserError:
            self._refuse(self._unreadable)
        except HttpParserUpgrade as upgrade:
            if self._get_upgrade() == b"websocket":
                self._hand_over()
            elif self.scope["method"] == "CONNECT":
                self._refuse(problems.NOT_HTTP)
            else:
                return self._without_upgrade() + data[upgrade.args[0] :]
        return b""

    def _should_upgrade(self) -> bool:
        """So that uvicorn leaves every request for an upgrade to `_parse`."""
        return True

    def _without_upgrade(self) -> bytes:
        """Java's client offers HTTP/2 unasked, and the parser then skips the request's body."""
        self.parser = HttpRequestParser(self)
        line = f"{self.scope['method']} %b HTTP/{self.scope['http_version']}\r\n".encode()
        headers = (header for header in self.headers if header[0] != b"upgrade")
        return b"".join([line % self.url, *map(_header_line, headers), b"\r\n"])

    def _hand_over(self) -> None:
        """uvicorn would do so even in the middle of an earlier answer."""
        if self._answering and not self._answering.response_complete:
            self.transport.abort()
        else:
            self.handle_websocket_upgrade()
            self._let_go()

    def _refuse(self, refusal: Refusal) -> None:
        problem = problems.problem(refusal)
        body = json.encode(problem)
        headers = [
            (b"content-type", problems.MEDIA_TYPE.encode()),
            (b"content-length", b"%d" % len(body)),
            (b"x-request-id", logs.new_request_id()),
        ]
        self._write(problem.status, headers, body, keep_alive=False)
        self.transport.close()

    def _write(self, status: int, headers: Headers, body: bytes, keep_alive: bool) -> None:
        headers = self.server_state.default_headers + headers
        if not keep_alive:
            headers.append(_CLOSE)
        if not self.transport.is_closing():
            self.transport.write(
                b"".join([STATUS_LINE[status], *map(_header_line, headers), b"\r\n", body])
            )

    def _linger(self) -> None:
        """Closing while the body still comes would reset the connection, and lose the answer."""
        self._lingering = True
        if not self.transport.is_closing():
            self.transport.write_eof()

    def _drop_if_dawdling(self) -> None:
        """uvicorn would wait for ever for a request to start or end, or its answer to be read."""
        cycle = self._answering
        idle = cycle is None or cycle.more_body or cycle.response_complete
        self._waited = self._waited + 1 if idle or self.flow.write_paused else 0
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
