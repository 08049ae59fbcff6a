"""Makes a Litestar route of an endpoint: admits the caller, reads the request, sends the reply."""

import hashlib
import logging
import re
import time

from litestar import route
from litestar.enums import ScopeType
from litestar.handlers import HTTPRouteHandler
from litestar.types import ASGIApp, Receive, Scope, Send
from msgspec import json

from domain.refusal import Refusal
from infra import metrics
from infra.ids import is_id
from service.accounts.schemas import SignIn
from service.http import limits, problems, shortcut
from service.http.call import Call, Upload
from service.http.endpoint import Download, Endpoint
from service.http.sse import EventStream
from service.http.websocket import Socket

logger = logging.getLogger(__name__)

_LOGGED_IDS = "game", "tournament", "league"
_is_ours = re.compile(r"[a-z]_[\w-]{16}", re.ASCII).fullmatch  # a path may hold a misplaced secret
_encode = json.Encoder().encode
_JSON = b"content-type", b"application/json"
_NO_STORE = b"cache-control", b"no-store"
_ASK_AGAIN = b"cache-control", b"no-cache"


def as_route(endpoint: Endpoint) -> HTTPRouteHandler:
    decode = json.Decoder(endpoint.body).decode if endpoint.body not in (None, Upload) else None
    limited, limit = endpoint.limited, endpoint.limit
    takes_ticket, takes_device = endpoint.streams or endpoint.socket, endpoint.body is SignIn

    kind = "command" if endpoint.hot else "read" if endpoint.method == "GET" else "write"
    timed = limited and not (endpoint.streams or endpoint.socket)
    observe = metrics.REQUEST_SECONDS.labels(kind).observe

    async def answer(scope: Scope, receive: Receive, send: Send) -> None:
        call, started = Call(scope, receive), time.perf_counter()
        try:
            await serve(call, scope, receive, send)
        except Exception as error:
            _log(endpoint, call, scope, started, error)
            if isinstance(error, ExceptionGroup):  # from a stream that has begun: it is too late
                raise
            await problems.send(error, scope, send)
            return
        if timed:
            observe(time.perf_counter() - started)
        if logger.isEnabledFor(logging.INFO):
            _log(endpoint, call, scope, started)

    async def serve(call: Call, scope: Scope, receive: Receive, send: Send) -> None:
        limiter, player = call.node.limiter, None
        arguments: dict[str, object] = dict(scope["path_params"])
        if limited:
            call.node.outage_monitor.check()
        if limited and limiter.on:
            await call.count(takes_ticket, takes_device)
        if endpoint.token:
            player = await call.player(endpoint.scope)
            arguments["player"] = call.required(player) if endpoint.token == "required" else player
        if limit:
            group = limits.group_at(call.address, player is not None)
            await limiter.spend(limit, player if player and limit.per == "player" else group)
        if decode:
            arguments["body"] = await call.body(decode, player)
        elif endpoint.body:
            arguments["body"] = await call.upload(player)
        if endpoint.query:
            arguments["query"] = call.query(endpoint.query)
        if not all(map(is_id, scope["path_params"].values())):
            raise Refusal("not_found", "The path holds something that is not an id.")

        reply = await endpoint.handle(call, **arguments)

        if isinstance(reply, bytes):
            await call.respond(endpoint.status, [_JSON, _NO_STORE], reply)
        elif isinstance(reply, Socket) and scope["type"] != ScopeType.WEBSOCKET:
            raise Refusal("upgrade_required", "Open this path as a WebSocket.")
        elif isinstance(reply, EventStream | Socket):
            await reply(scope, receive, send)
        elif isinstance(reply, Download):
            await call.respond(endpoint.status, [*reply.headers(), _NO_STORE], reply.content)
        elif endpoint.etag:
            await _send_if_changed(call, _encode(reply))
        else:
            await call.record_key()
            await call.respond(endpoint.status, [_JSON, _NO_STORE], _encode(reply))

    async def handle() -> ASGIApp:
        return answer

    options = {ScopeType.HTTP: answer} if endpoint.hot else {}
    options |= {ScopeType.WEBSOCKET: answer} if endpoint.socket else {}
    path = endpoint.path.replace("}", ":str}")
    return route(
        path,
        http_method=endpoint.method,
        status_code=200,
        opt={shortcut.OPTION: options, shortcut.STREAMS: endpoint.streams or endpoint.socket},
    )(handle)


def _log(
    endpoint: Endpoint, call: Call, scope: Scope, started: float, error: Exception | None = None
) -> None:
    """The route and the ids in its path, and nothing of the query, the headers or the body."""
    fields = {
        "method": endpoint.method,
        "route": endpoint.path,
        **{
            name: id_
            for name, id_ in scope["path_params"].items()
            if _is_ours(id_) and name in _LOGGED_IDS
        },
        "player": call.caller,
        "status": problems.status_of(error) if error else call.status or endpoint.status,
        "code": getattr(error, "code", None),
        "ms": round(1000 * (time.perf_counter() - started), 1),
    }
    logger.info("request", extra={"fields": fields})


async def _send_if_changed(call: Call, body: bytes) -> None:
    """A proxy that compresses makes the tag weak, so it is looked for anywhere in the header."""
    etag = f'"{hashlib.blake2b(body, digest_size=12).hexdigest()}"'
    headers, known = [(b"etag", etag.encode()), _ASK_AGAIN], call.header(b"if-none-match") or ""
    if etag in known or known == "*":
        await call.respond(304, headers, b"")
    else:
        await call.respond(200, [_JSON, *headers], body)
