"""Makes a Litestar route of a function, and tells the OpenAPI document the same thing.

The function's signature is the contract. `player: str` needs a token and `player: str | None`
takes one; `body` and `query` are decoded strictly; any other parameter is an id in the path.
Litestar's own injection would take "1" for a number, and costs a fifth of the moves per second.
"""

import re
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypeVar, get_type_hints

from litestar import route
from litestar.handlers import HTTPRouteHandler
from litestar.types import ASGIApp, Receive, Scope, Send
from msgspec import json

from domain.refusal import Refusal
from infra.ids import is_id
from service.http import shortcut
from service.http.call import Call, Upload
from service.http.sse import EventStream

Handler = TypeVar("Handler", bound=Callable[..., Awaitable[object]])
Method = Literal["GET", "POST", "PUT", "PATCH", "DELETE"]

_encode = json.Encoder().encode
_JSON = b"content-type", b"application/json"
_NO_STORE = b"cache-control", b"no-store"


class Download(NamedTuple):
    """A CSV file. Its name is never a user's."""

    name: str
    content: bytes

    def headers(self) -> list[tuple[bytes, bytes]]:
        return [
            (b"content-type", b"text/csv; charset=utf-8"),
            (b"content-disposition", f'attachment; filename="{self.name}"'.encode()),
        ]


@dataclass(frozen=True)
class Endpoint:
    method: Method
    path: str
    tag: str
    handle: Callable[..., Awaitable[object]]
    status: int
    also: Sequence[int]
    """Error statuses that the signature does not imply."""
    token: Literal["required", "optional"] | None
    body: Any
    query: Any
    returns: Any
    streams: bool
    hot: bool

    @property
    def path_ids(self) -> list[str]:
        return re.findall(r"{(\w+)}", self.path)


@dataclass
class Endpoints:
    tag: str
    all: list[Endpoint] = field(default_factory=list)

    def __call__(
        self,
        method: Method,
        path: str,
        status: int = 200,
        encoded: object = None,
        also: Sequence[int] = (),
        hot: bool = False,
    ) -> Callable[[Handler], Handler]:
        """`encoded` is the type of a reply that the function has encoded itself.

        A `hot` route takes the `shortcut`.
        """

        def add(handle: Handler) -> Handler:
            hints = get_type_hints(handle, include_extras=True)
            player = hints.get("player")
            endpoint = Endpoint(
                method=method,
                path=path,
                tag=self.tag,
                handle=handle,
                status=status,
                also=also,
                token=player and ("required" if player is str else "optional"),
                body=hints.get("body"),
                query=hints.get("query"),
                returns=encoded or hints["return"],
                streams=hints["return"] is EventStream,
                hot=hot,
            )
            self.all.append(endpoint)
            return handle

        return add


def as_route(endpoint: Endpoint) -> HTTPRouteHandler:
    decode = json.Decoder(endpoint.body).decode if endpoint.body not in (None, Upload) else None

    async def answer(scope: Scope, receive: Receive, send: Send) -> None:
        call = Call(scope, receive)
        arguments: dict[str, object] = dict(scope["path_params"])
        player = None
        if endpoint.token:
            player = await call.player()
            arguments["player"] = call.required(player) if endpoint.token == "required" else player
        if decode:
            arguments["body"] = await call.body(decode, player)
        elif endpoint.body:
            arguments["body"] = await call.upload(player)
        if endpoint.query:
            arguments["query"] = call.query(endpoint.query)
        if not all(map(is_id, scope["path_params"].values())):
            raise Refusal("not_found", "The path holds something that is not an id.")
        reply = await endpoint.handle(call, **arguments)
        if isinstance(reply, EventStream):
            await reply(scope, receive, send)
            return
        if isinstance(reply, Download):
            body, headers = reply.content, reply.headers()
        else:
            body, headers = reply if isinstance(reply, bytes) else _encode(reply), [_JSON]
        headers += _NO_STORE, (b"content-length", b"%d" % len(body))
        await send({"type": "http.response.start", "status": endpoint.status, "headers": headers})
        await send({"type": "http.response.body", "body": body, "more_body": False})

    async def handle() -> ASGIApp:
        return answer

    options = {shortcut.OPTION: answer} if endpoint.hot else {}
    path = endpoint.path.replace("}", ":str}")
    return route(path, http_method=endpoint.method, status_code=endpoint.status, opt=options)(
        handle
    )
