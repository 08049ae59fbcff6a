"""Request ids, the request log, HEAD, the length of a URL, and a socket's refusal."""

import asyncio
import logging
import re
import time
from collections.abc import Awaitable
from typing import Any

from litestar import Litestar
from litestar.enums import ScopeType
from litestar.exceptions import ClientException
from litestar.types import Scope
from msgspec import json

from domain.refusal import Refusal
from infra import metrics
from infra.errors import DatabaseAway
from service import logs
from service.http.problems import PROBLEM, Problem, headers_for, problem_for
from service.http.sse import ASKED_FOR_HEAD, SSE

logger = logging.getLogger(__name__)

METRIC_KIND = "metric_kind"
"""A handler's option that puts it under another `kind` in `fero_request_seconds`."""

LONGEST_URL = 2048
"""Litestar caches the last thousand paths and queries, so long ones could fill the memory."""

_REFUSAL = "websocket.http.response"
"""ASGI's extension for answering a WebSocket's handshake with an ordinary response."""
_LOGGED_IDS = "game", "tournament", "league"
_is_our_id = re.compile(r"[a-z]_[\w-]{16}", re.ASCII).fullmatch  # a path may hold a stray secret
_EMPTY_PARAMETERS = re.compile(rb"(?:^|&)[^&=]*=?(?=&|$)")
_SECONDS = {kind: metrics.REQUEST_SECONDS.labels(kind) for kind in ("command", "read", "write")}


class Application(Litestar):
    """A Litestar app that gives each request an id, and logs and times it.

    It also answers HEAD as GET, ignores empty parameters, and refuses a socket with a problem
    document. Middleware could not: it runs only once a route has matched.
    """

    __slots__ = ()

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if scope["type"] == "lifespan":
            await super().__call__(scope, receive, send)
            return
        started, status = time.perf_counter(), 0
        headers = dict(scope["headers"])
        id_header = b"x-request-id", logs.begin_request(headers.get(b"x-request-id"))
        scope = {**scope, "state": {**scope.get("state", {})}}  # the server's is its own
        if scope.get("method") == "HEAD":  # the server leaves the body out
            scope["method"], scope["state"][ASKED_FOR_HEAD] = "GET", True
        if scope["query_string"]:
            scope["query_string"] = _EMPTY_PARAMETERS.sub(b"", scope["query_string"]).lstrip(b"&")
        if headers.get(b"last-event-id") == b"":
            scope["headers"] = [each for each in scope["headers"] if each[0] != b"last-event-id"]

        def send_with_id(message: Any) -> Awaitable[None]:
            nonlocal status
            if not status:
                if message["type"] == "websocket.close" and _REFUSAL in scope.get("extensions", ()):
                    return _send_problem(scope["state"][PROBLEM], scope, send_with_id)
                status = message.get("status", 101)
                message["headers"] = [*message.get("headers", ()), id_header]
            sent: Awaitable[None] = send(message)
            return sent

        if len(scope["path"]) + len(scope["query_string"]) > LONGEST_URL:
            await _refuse(
                Refusal("malformed", "long_url", longest=LONGEST_URL), scope, send_with_id
            )
            return
        try:
            await super().__call__(scope, receive, send_with_id)
        except asyncio.CancelledError:  # the server is stopping, and will wait no longer
            if not status and scope["type"] == "http":
                await _refuse(DatabaseAway(), scope, send_with_id)
            raise
        if "auth" in scope or logger.isEnabledFor(logging.INFO):
            _record(scope, status, time.perf_counter() - started)


async def keep_socket_problem(error: Exception, scope: Scope) -> None:
    """An `after_exception` hook. Litestar itself would only close the socket, and say no more."""
    if scope["type"] == ScopeType.WEBSOCKET:
        if isinstance(error, ClientException) and "route_handler" not in scope:
            error = Refusal("not_found", "socket")
        scope["state"][PROBLEM] = problem_for(error, _accept_language(scope))


def _accept_language(scope: Scope) -> str:
    return dict(scope["headers"]).get(b"accept-language", b"").decode("latin-1")


async def _refuse(error: Exception, scope: Any, send: Any) -> None:
    await _send_problem(problem_for(error, _accept_language(scope)), scope, send)


async def _send_problem(problem: Problem, scope: Any, send: Any) -> None:
    """Sends a problem from outside Litestar, and so from outside its CORS."""
    kind = "http.response" if scope["type"] == "http" else _REFUSAL
    headers = [(name.encode(), value.encode()) for name, value in headers_for(problem).items()]
    headers += (b"access-control-allow-origin", b"*"), (b"access-control-expose-headers", b"*")
    await send({"type": f"{kind}.start", "status": problem.status, "headers": headers})
    await send({"type": f"{kind}.body", "body": json.encode(problem)})


def _record(scope: Any, status: int, seconds: float) -> None:
    """Times a request under /v1 that succeeded. Logs its route and ids, and nothing else of it."""
    handler, caller = scope.get("route_handler"), scope.get("auth")
    if handler is None:
        return
    method = scope.get("method", "GET")
    if caller and 200 <= status < 400 and handler.media_type != SSE:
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
