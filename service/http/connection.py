"""Where uvicorn's handling of a connection falls short. Look again when its pin is lifted."""

import asyncio
from typing import Any

from msgspec import json
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol, RequestResponseCycle

from domain.refusal import Refusal
from service.http import cors, problems
from service.http.channel import TRANSPORT

LARGEST_HEAD = 64 * 1024
_LOOK_SECONDS = 20
_LOOKS_AT_A_REQUEST = 3
_FAREWELL_SECONDS = 0.7
"""For replies that are under way when the server stops."""
_TOO_LARGE = Refusal("headers_too_large", "Send 64 KB of headers at most.")
_CORS = "".join(f"{name}: {value}\r\n" for name, value in cors.HEADERS).encode()


class Connection(HttpToolsProtocol):
    _answering: RequestResponseCycle | None = None
    _in_head = False
    _head_bytes = 0
    _last_read = 0
    _unreadable = problems.NOT_HTTP
    _arriving_for = 0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        """ASGI cannot tell whether a send would have to wait, and a broadcast must know."""
        super().connection_made(transport)
        self.app_state = {**self.app_state, TRANSPORT: transport}
        self._watch = self.loop.call_later(_LOOK_SECONDS, self._drop_if_dawdling)

    def shutdown(self) -> None:
        """A client that has stopped reading or writing would hold the server up."""
        super().shutdown()
        self.loop.call_later(_FAREWELL_SECONDS, self.transport.abort)

    def connection_lost(self, exc: Exception | None) -> None:
        """Of pipelined requests uvicorn tells only the last, not the one being answered."""
        self._watch.cancel()
        self.cycle = self._answering or self.cycle
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        """uvicorn would collect headers without end."""
        self._last_read = len(data)
        super().data_received(data)
        if self._in_head:
            self._head_bytes += len(data)
            if self._head_bytes > LARGEST_HEAD:
                self._refuse(_TOO_LARGE)

    def on_message_begin(self) -> None:
        self._in_head, self._head_bytes, self._arriving_for = True, 0, 0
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
        self._watch.cancel()
        super().handle_websocket_upgrade()

    def send_400_response(self, msg: str) -> None:
        self._refuse(self._unreadable)

    def _refuse(self, refusal: Refusal) -> None:
        problem = problems.problem(refusal)
        body = json.encode(problem)
        self.transport.write(
            b"HTTP/1.1 %d %b\r\ncontent-type: %b\r\ncontent-length: %d\r\n"
            b"%bconnection: close\r\n\r\n%b"
            % (
                problem.status,
                problem.title.encode(),
                problems.MEDIA_TYPE.encode(),
                len(body),
                _CORS,
                body,
            )
        )
        self.transport.close()

    def _drop_if_dawdling(self) -> None:
        """uvicorn would wait for ever for a request that never starts, or never ends."""
        cycle: RequestResponseCycle | None = self.cycle
        if self._in_head or cycle is None or cycle.more_body:
            self._arriving_for += 1
        if self._arriving_for > _LOOKS_AT_A_REQUEST:
            self.transport.abort()
        else:
            self._watch = self.loop.call_later(_LOOK_SECONDS, self._drop_if_dawdling)

    def _start_asgi_task(self, cycle: RequestResponseCycle, app: Any) -> None:
        self._answering = cycle
        super()._start_asgi_task(cycle, app)
