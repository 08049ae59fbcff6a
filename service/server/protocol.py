"""Limits the size of a request's headers, and how long a client may take. uvicorn limits neither.

It stands in front of uvicorn's own protocol, and uses only asyncio's and httptools' callbacks.
"""

import asyncio
import re
from http import HTTPStatus
from typing import Any, cast

from httptools import HttpParserError, HttpParserUpgrade, HttpRequestParser
from msgspec import json
from uvicorn.protocols.http.h11_impl import H11Protocol
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from domain.refusal import Refusal
from service import logs
from service.engine import clock
from service.http.problems import MEDIA_TYPE, problem_for

LARGEST_HEAD = 64 * 1024
LARGEST_FRAMING = 4_000_000
"""Of a chunked body: the bytes that are not content, and that no route counts."""
CLIENT_TIMEOUT_SECONDS = 75
"""Longer than the minute for which proxies keep an idle connection, so that they close first."""
_CHECKS = 5

_BEFORE_OTHER_UPGRADE = re.compile(rb"(?<=\n)(?=upgrade:(?![ \t]*websocket))", re.IGNORECASE)


class LimitedProtocol(asyncio.Protocol):
    """Parses what arrives to check it, and then hands it to uvicorn's protocol."""

    def __init__(self, **for_uvicorn: Any) -> None:
        self._for_uvicorn = for_uvicorn
        self._uvicorn: asyncio.Protocol | None = None
        self._parser: HttpRequestParser | None = HttpRequestParser(self)
        self._parser.set_dangerous_leniencies(lenient_data_after_close=True)
        self._held = b""
        """The start of the first request, until its head shows which protocol it needs."""
        self._in_head = self._in_body = self._is_socket = False
        self._head_size = self._framing = 0

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast("asyncio.Transport", transport)
        self._watchdog = _Watchdog(self._transport)

    def connection_lost(self, exc: Exception | None) -> None:
        self._watchdog.stop()
        self._parser = None
        if self._uvicorn:
            self._uvicorn.connection_lost(exc)

    def pause_writing(self) -> None:
        if self._uvicorn:
            self._uvicorn.pause_writing()

    def resume_writing(self) -> None:
        self._watchdog.note_reading()
        if self._uvicorn:
            self._uvicorn.resume_writing()

    def data_received(self, data: bytes) -> None:
        """Hides an offer to upgrade to anything but a WebSocket: the parser would skip the body.

        Java's clients offer HTTP/2 or TLS unasked.
        """
        first, *offers = _BEFORE_OTHER_UPGRADE.split(data, 16) if b"pgrade:" in data else [data]
        self._receive(first)
        for offer in offers:
            if not self._transport.is_closing():
                self._receive(b"x-" + offer if self._in_head else offer)

    def _receive(self, data: bytes) -> None:
        self._framing += len(data)
        if not self._passes(data):
            self._refuse()
        elif self._uvicorn:
            data, self._held = self._held + data, b""
            self._uvicorn.data_received(data)
        else:
            self._held += data

    def on_message_begin(self) -> None:
        self._in_head, self._head_size = True, 0
        self._is_socket = False
        self._watchdog.restart()

    def on_url(self, url: bytes) -> None:
        self._head_size += len(url)

    def on_header(self, name: bytes, value: bytes) -> None:
        if not self._in_head:
            raise ValueError("uvicorn would take a trailer for a header")
        self._head_size += len(name) + len(value)
        if name.lower() == b"upgrade":
            self._is_socket = value.lower().strip() == b"websocket"

    def on_headers_complete(self) -> None:
        assert self._parser is not None
        if self._head_size > LARGEST_HEAD or (
            self._parser.should_upgrade() and not self._is_socket
        ):
            raise ValueError("too large, or an upgrade that is not served")
        self._in_head, self._in_body = False, True
        if self._uvicorn is None:
            # The faster of the two would send a stream in chunks, which HTTP/1.0 does not have.
            old = self._parser.get_http_version() == "1.0"
            self._uvicorn = (H11Protocol if old else HttpToolsProtocol)(**self._for_uvicorn)
            self._uvicorn.connection_made(self._transport)

    def on_body(self, body: bytes) -> None:
        self._framing -= len(body)

    def on_message_complete(self) -> None:
        assert self._parser is not None
        self._in_body, self._framing = False, 0
        # A request may be refused before its body has come. uvicorn then sets no timer for the idle
        # connection, so the watchdog goes on. Only a GET can take long to answer.
        self._watchdog.restart(awaiting_client=self._parser.get_method() != b"GET")

    def _passes(self, data: bytes) -> bool:
        """Parses the data, and says whether it is HTTP that keeps within the limits."""
        if self._parser is None:  # after an upgrade that uvicorn has declined
            return False
        try:
            self._parser.feed_data(data)
        except HttpParserUpgrade:
            self._parser = None  # uvicorn hands the transport to its WebSocket protocol
        except HttpParserError:
            return False
        return self._framing <= (LARGEST_FRAMING if self._in_body else LARGEST_HEAD)

    def _refuse(self) -> None:
        """Answers a request that the app never gets to see, and closes the connection."""
        too_large = self._in_head and max(self._head_size, self._framing) > LARGEST_HEAD
        problem = problem_for(
            Refusal("headers_too_large", kilobytes=LARGEST_HEAD // 1024)
            if too_large
            else Refusal("malformed", "not_http")
        )
        body = json.encode(problem)
        head = (
            f"HTTP/1.1 {problem.status} {HTTPStatus(problem.status).phrase}\r\n"
            f"content-type: {MEDIA_TYPE}\r\ncontent-length: {len(body)}\r\nconnection: close\r\n"
            f"date: {clock.http_date().decode()}\r\n"
            f"x-request-id: {logs.new_request_id().decode()}\r\n"
            "access-control-allow-origin: *\r\naccess-control-expose-headers: *\r\n\r\n"
        )
        self._transport.write(head.encode() + body)
        self._transport.close()


class _Watchdog:
    """Aborts a connection whose client stops sending a request, or stops reading.

    It goes on after an upgrade to a WebSocket, since closing waits for ever for an unread buffer.
    """

    __slots__ = ("_checks_failed", "_timer", "_transport", "awaiting_client")

    def __init__(self, transport: asyncio.Transport) -> None:
        self._transport = transport
        self.restart()
        self._check_later()

    def restart(self, awaiting_client: bool = True) -> None:
        self.awaiting_client, self._checks_failed = awaiting_client, 0

    def note_reading(self) -> None:
        """Spares a client that is slower than a long download, whose buffer is never empty."""
        if not self.awaiting_client:
            self._checks_failed = 0

    def stop(self) -> None:
        self._timer.cancel()

    def _check_later(self) -> None:
        self._timer = asyncio.get_running_loop().call_later(
            CLIENT_TIMEOUT_SECONDS / _CHECKS, self._check
        )

    def _check(self) -> None:
        unread = self._transport.get_write_buffer_size()
        self._checks_failed = self._checks_failed + 1 if self.awaiting_client or unread else 0
        if self._checks_failed > _CHECKS:
            self._transport.abort()
        elif unread or not self._transport.is_closing():
            self._check_later()
