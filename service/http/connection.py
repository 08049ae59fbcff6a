"""Where uvicorn's handling of a connection falls short. Look again when its pin is lifted."""

import asyncio
from typing import Any

from msgspec import json
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol, RequestResponseCycle

from service.http import problems
from service.http.channel import TRANSPORT

_FAREWELL_SECONDS = 0.7
"""For replies that are under way when the server stops."""


class Connection(HttpToolsProtocol):
    _answering: RequestResponseCycle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        """ASGI cannot tell whether a send would have to wait, and a broadcast must know."""
        super().connection_made(transport)
        self.app_state = {**self.app_state, TRANSPORT: transport}

    def shutdown(self) -> None:
        """A client that has stopped reading or writing would hold the server up."""
        super().shutdown()
        self.loop.call_later(_FAREWELL_SECONDS, self.transport.abort)

    def connection_lost(self, exc: Exception | None) -> None:
        """Of pipelined requests uvicorn tells only the last, not the one being answered."""
        self.cycle = self._answering or self.cycle
        super().connection_lost(exc)

    def send_400_response(self, msg: str) -> None:
        body = json.encode(problems.problem(problems.NOT_HTTP))
        self.transport.write(
            b"HTTP/1.1 400 Bad Request\r\ncontent-type: %b\r\ncontent-length: %d\r\n"
            b"connection: close\r\n\r\n%b" % (problems.MEDIA_TYPE.encode(), len(body), body)
        )
        self.transport.close()

    def _start_asgi_task(self, cycle: RequestResponseCycle, app: Any) -> None:
        self._answering = cycle
        super()._start_asgi_task(cycle, app)
