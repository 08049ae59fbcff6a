"""Makes a Litestar route of an endpoint: admits the caller, reads the request, sends the reply."""

import hashlib

from litestar import route
from litestar.enums import ScopeType
from litestar.handlers import HTTPRouteHandler
from litestar.types import ASGIApp, Receive, Scope, Send
from msgspec import json

from domain.refusal import Refusal
from infra.ids import is_id
from service.http import limits, shortcut
from service.http.call import Call, Upload
from service.http.endpoint import Download, Endpoint
from service.http.sse import EventStream
from service.http.websocket import Socket

_encode = json.Encoder().encode
_JSON = b"content-type", b"application/json"
_NO_STORE = b"cache-control", b"no-store"
_ASK_AGAIN = b"cache-control", b"no-cache"


def as_route(endpoint: Endpoint) -> HTTPRouteHandler:
    decode = json.Decoder(endpoint.body).decode if endpoint.body not in (None, Upload) else None
    limited, limit = endpoint.limited, endpoint.limit

    async def answer(scope: Scope, receive: Receive, send: Send) -> None:
        call = Call(scope, receive)
        limiter, player = call.node.limiter, None
        arguments: dict[str, object] = dict(scope["path_params"])
        if limited and limiter.on:
            await limiter.spend(limits.BY_ADDRESS, call.address)
        if endpoint.token:
            player = await call.player(endpoint.scope)
            arguments["player"] = call.required(player) if endpoint.token == "required" else player
        if limit:
            await limiter.spend(limit, player if player and limit.per == "player" else call.address)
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
            await _send(send, endpoint.status, [_JSON, _NO_STORE], reply)
        elif isinstance(reply, Socket) and scope["type"] != ScopeType.WEBSOCKET:
            raise Refusal("upgrade_required", "Open this path as a WebSocket.")
        elif isinstance(reply, EventStream | Socket):
            await reply(scope, receive, send)
        elif isinstance(reply, Download):
            await _send(send, endpoint.status, [*reply.headers(), _NO_STORE], reply.content)
        elif endpoint.etag:
            await _send_if_changed(send, call, _encode(reply))
        else:
            await call.record_key()
            await _send(send, endpoint.status, [_JSON, _NO_STORE], _encode(reply))

    async def handle() -> ASGIApp:
        return answer

    options = {ScopeType.HTTP: answer} if endpoint.hot else {}
    options |= {ScopeType.WEBSOCKET: answer} if endpoint.socket else {}
    path = endpoint.path.replace("}", ":str}")
    return route(
        path,
        http_method=endpoint.method,
        status_code=200,
        opt={shortcut.OPTION: options},
    )(handle)


async def _send_if_changed(send: Send, call: Call, body: bytes) -> None:
    """A proxy that compresses makes the tag weak, so it is looked for anywhere in the header."""
    etag = f'"{hashlib.blake2b(body, digest_size=12).hexdigest()}"'
    headers, known = [(b"etag", etag.encode()), _ASK_AGAIN], call.header(b"if-none-match") or ""
    if etag in known or known == "*":
        await _send(send, 304, headers, b"")
    else:
        await _send(send, 200, [_JSON, *headers], body)


async def _send(send: Send, status: int, headers: list[tuple[bytes, bytes]], body: bytes) -> None:
    if body:
        headers.append((b"content-length", b"%d" % len(body)))
    await send({"type": "http.response.start", "status": status, "headers": headers})
    await send({"type": "http.response.body", "body": body, "more_body": False})
