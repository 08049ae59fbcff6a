"""Describes a route once, for both `routing` and the OpenAPI document.

The function's signature is the contract. `player: str` needs a token and `player: str | None`
takes one; `body` and `query` are decoded strictly; any other parameter is an id in the path.
Litestar's own injection would take "1" for a number, and costs a fifth of the moves per second.
"""

import re
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypeVar, get_type_hints

from infra.stores import tokens
from service.http.limits import Limit
from service.http.sse import EventStream
from service.http.websocket import Socket

Handler = TypeVar("Handler", bound=Callable[..., Awaitable[object]])
Method = Literal["GET", "POST", "PUT", "PATCH", "DELETE"]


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
    headers: Sequence[str]
    token: Literal["required", "optional"] | None
    scope: tokens.Scope
    limit: Limit | None
    body: Any
    query: Any
    returns: Any
    accepts: Any
    streams: bool
    socket: bool
    etag: bool
    hot: bool

    @property
    def path_ids(self) -> list[str]:
        return re.findall(r"{(\w+)}", self.path)

    @property
    def limited(self) -> bool:
        """Health checks are not."""
        return self.path.startswith("/v1/")


@dataclass
class Endpoints:
    tag: str
    scope: tokens.Scope = "account"
    """For those that change something. Any token may read."""
    all: list[Endpoint] = field(default_factory=list)

    def __call__(
        self,
        method: Method,
        path: str,
        status: int = 200,
        *,
        scope: tokens.Scope | None = None,
        limit: Limit | None = None,
        encoded: object = None,
        accepts: object = None,
        also: Sequence[int] = (),
        headers: Sequence[str] = (),
        etag: bool = False,
        hot: bool = False,
    ) -> Callable[[Handler], Handler]:
        """`encoded` is the type of a reply that the function has encoded itself.

        A socket `accepts` messages of that type. `also` are error statuses, and `headers` request
        headers, that the signature does not imply. A `hot` route takes the `shortcut`.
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
                headers=headers,
                token=player and ("required" if player is str else "optional"),
                scope=scope or ("read" if method == "GET" else self.scope),
                limit=limit,
                body=hints.get("body"),
                query=hints.get("query"),
                returns=encoded or hints["return"],
                accepts=accepts,
                streams=hints["return"] is EventStream,
                socket=hints["return"] is Socket,
                etag=etag,
                hot=hot,
            )
            self.all.append(endpoint)
            return handle

        return add
