"""What happens to a request before it is routed, and to its reply: ids, limits and the log."""

import asyncio
import logging
import re
import time
from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple

from litestar import Litestar
from litestar.enums import ScopeType
from litestar.exceptions import ClientException
from litestar.handlers import HTTPRouteHandler
from litestar.types import ASGIApp, Scope
from msgspec import json

from domain.refusal import Refusal
from infra import metrics
from infra.errors import DatabaseAway
from service import logs
from service.engine import clock
from service.http.downloads import NDJSON
from service.http.outbox import REST_OF_REQUEST, SENDERS, SERVER_SEND, Senders
from service.http.problems import PROBLEM, Problem, closing_headers, headers_for, problem_for
from service.http.query_parameters import SENT_QUERY
from service.http.sse import ASKED_FOR_HEAD, SSE

logger = logging.getLogger(__name__)

METRIC_KIND = "metric_kind"
"""A handler's option that puts it under another `kind` in `fero_request_seconds`."""

LONGEST_URL = 2048
"""Litestar caches the last thousand paths and queries, so long ones could fill the memory."""

FIRST_HEADERS = "fero.headers"
"""The key in a request's state of a dictionary with the first value of each header, as bytes."""

_BEGUN_AT_ONCE = 3
"""Requests begun in one pass of the loop. A move never waits behind hundreds that come together."""
_ANY_ORIGIN = (b"access-control-allow-origin", b"*"), (b"access-control-expose-headers", b"*")
_REFUSAL = "websocket.http.response"
"""ASGI's extension for answering a WebSocket's handshake with an ordinary response."""
_LOGGED_IDS = "game", "tournament", "league"
_is_our_id = re.compile(r"[a-z]_[\w-]{16}", re.ASCII).fullmatch  # a path may hold a stray secret
_EMPTY_PARAMETERS = re.compile(rb"(?:^|&)[^&=]*=?(?=&|$)")
_SECONDS = {kind: metrics.REQUEST_SECONDS.labels(kind) for kind in ("command", "read", "write")}


class Shortcut(NamedTuple):
    """A plain ASGI app that stands in for a POST route when the request has no query."""

    path: re.Pattern[str]
    app: ASGIApp
    route: HTTPRouteHandler
    template: str


class Application(Litestar):
    """A Litestar app that gives each request an id, and logs and times it.

    It also answers HEAD as GET, ignores empty parameters, and refuses a socket with a problem
    document. Middleware could not: it runs only once a route has matched.
    """

    adds_date = False
    """Whether to date replies by Fero's time. The server must then add no Date of its own."""

    def __init__(self, moves: Shortcut, **options: Any) -> None:
        super().__init__(**options)
        self._moves = moves
        self._start_afresh()

    def _start_afresh(self) -> None:
        """Makes what belongs to one event loop, since an app may be started again on another."""
        self._turns, self._senders = asyncio.Semaphore(_BEGUN_AT_ONCE), Senders()

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if scope["type"] == "lifespan":
            self._start_afresh()
            await super().__call__(scope, receive, send)
            return
        started = time.perf_counter()
        state = {**scope.get("state", {}), SERVER_SEND: send, SENDERS: self._senders}
        scope, state[FIRST_HEADERS] = {**scope, "state": state}, dict(reversed(scope["headers"]))
        id_ = logs.begin_request(state[FIRST_HEADERS].get(b"x-request-id"))
        reply = _Reply(scope, id_, self.adds_date)
        path = scope["path"].removeprefix(scope.get("root_path", ""))
        move = scope.get("method") == "POST" and self._moves.path.fullmatch(path)
        try:
            if move and not scope["query_string"]:
                await self._take_shortcut(scope, receive, reply, move.groupdict())
            elif len(scope["path"]) + len(scope["query_string"]) > LONGEST_URL:
                await reply.refuse(Refusal("malformed", "long_url", longest=LONGEST_URL))
            else:
                if not move:
                    await self._turns.acquire()
                    asyncio.get_running_loop().call_soon(self._turns.release)
                await super().__call__(_tidied(scope), receive, reply.send)
                if rest := state.get(REST_OF_REQUEST):
                    state.clear()
                    await rest(receive)
        except asyncio.CancelledError:  # the server is stopping, and will wait no longer
            if not reply.status and scope["type"] == "http":
                await reply.refuse(DatabaseAway())
            raise
        _record(scope, reply.status, time.perf_counter() - started)

    async def _take_shortcut(
        self, scope: Any, receive: Any, reply: "_Reply", path_params: dict[str, str]
    ) -> None:
        _, app, scope["route_handler"], scope["path_template"] = self._moves
        scope["litestar_app"], scope["path_params"] = self, path_params
        if b"origin" in scope["state"][FIRST_HEADERS]:
            reply.headers += _ANY_ORIGIN
        try:
            await app(scope, receive, reply.send)
        except Exception as error:
            if reply.status:
                raise
            await reply.refuse(error)


def _tidied(scope: Any) -> Any:
    """Turns a HEAD into a GET, and takes out what is empty."""
    state = scope["state"]
    if scope.get("method") == "HEAD":  # the server has its own scope, and leaves the body out
        scope["method"], state[ASKED_FOR_HEAD] = "GET", True
    if query := scope["query_string"]:
        state[SENT_QUERY] = query
        scope["query_string"] = _EMPTY_PARAMETERS.sub(b"", query).lstrip(b"&")
    if state[FIRST_HEADERS].get(b"last-event-id") == b"":
        scope["headers"] = [each for each in scope["headers"] if each[0] != b"last-event-id"]
    return scope


class _Reply:
    """Passes a reply on to the server, adds our headers to it, and notes its status."""

    __slots__ = ("_adds_date", "_scope", "_send", "headers", "status")

    def __init__(self, scope: Any, id_: bytes, adds_date: bool) -> None:
        self._scope, self._adds_date = scope, adds_date
        self.headers = [(b"x-request-id", id_)]
        self._send: Callable[[Any], Awaitable[None]] = scope["state"][SERVER_SEND]
        self.status = 0

    def send(self, message: Any) -> Awaitable[None]:
        if not self.status:
            if message["type"] == "websocket.close" and _REFUSAL in self._scope.get(
                "extensions", ()
            ):
                return self._send_problem(self._scope["state"][PROBLEM])
            self.status = message.get("status", 101)
            message["headers"] = [*message.get("headers", ()), *self.headers]
            if self._adds_date:
                message["headers"].append((b"date", clock.http_date()))
        return self._send(message)

    async def refuse(self, error: Exception) -> None:
        await self._send_problem(problem_for(error, _accept_language(self._scope)))

    async def _send_problem(self, problem: Problem) -> None:
        """Sends a problem from outside Litestar, and so adds the CORS headers itself."""
        kind = "http.response" if self._scope["type"] == "http" else _REFUSAL
        state, body = self._scope["state"], json.encode(problem)
        state[PROBLEM] = problem
        named = headers_for(problem) | {"content-length": str(len(body))}
        named |= closing_headers(expects=b"expect" in state[FIRST_HEADERS])
        headers = [(name.encode(), value.encode()) for name, value in named.items()]
        headers += [each for each in _ANY_ORIGIN if each not in self.headers]
        await self.send({"type": f"{kind}.start", "status": problem.status, "headers": headers})
        await self.send({"type": f"{kind}.body", "body": body})


async def keep_socket_problem(error: Exception, scope: Scope) -> None:
    """An `after_exception` hook. Litestar itself would only close the socket, and say no more."""
    if scope["type"] == ScopeType.WEBSOCKET:
        if isinstance(error, ClientException) and "route_handler" not in scope:
            error = Refusal("not_found", "socket")
        scope["state"][PROBLEM] = problem_for(error, _accept_language(scope))


def _accept_language(scope: Scope) -> str:
    header: bytes = scope["state"][FIRST_HEADERS].get(b"accept-language", b"")
    return header.decode("latin-1")


def _record(scope: Any, status: int, seconds: float) -> None:
    """Times a request under /v1 that succeeded. Logs its route and ids, and nothing else of it."""
    handler, caller = scope.get("route_handler"), scope.get("auth")
    if handler is None:
        return
    method = scope.get("method", "GET")
    if caller and 200 <= status < 400 and handler.media_type not in (SSE, NDJSON):
        kind = handler.opt.get(METRIC_KIND) or ("read" if method == "GET" else "write")
        _SECONDS[kind].observe(seconds)
    if logger.isEnabledFor(logging.INFO):
        ids = {name: scope["path_params"].get(name, "") for name in _LOGGED_IDS}
        fields = {
            "method": method,
            "route": scope["path_template"],
            **{name: id_ for name, id_ in ids.items() if _is_our_id(id_)},
            "player": caller and caller.viewer,
            "status": status,
            "code": getattr(scope["state"].get(PROBLEM), "code", None),
            "ms": round(1000 * seconds, 1),
        }
        logger.info("request", extra={"fields": fields})
