"""A route handler for the one route that every move goes through."""

from typing import Any

from litestar import Litestar, Request
from litestar.handlers import HTTPRouteHandler
from litestar.types import ASGIApp, Receive, Scope, Send

from service.http.dependencies import Connection

_HEADERS = (b"content-type", b"application/json"), (b"cache-control", b"no-store")


class LeanRoute(HTTPRouteHandler):
    """Leaves out two steps of Litestar's that together cost a fifth of the moves per second.

    Its function returns JSON as bytes, and is annotated with the type that they encode.
    """

    __slots__ = ()

    async def authorize_connection(self, connection: Connection) -> None:
        """Runs the guards without making a copy of the handler for each."""
        for guard in self.resolve_guards():
            await guard(connection, self)  # type: ignore[misc]

    async def to_response(
        self, app: Litestar, data: Any, request: Request[Any, Any, Any]
    ) -> ASGIApp:
        """Sends the bytes as they are, without building a `Response`."""

        async def respond(scope: Scope, receive: Receive, send: Send) -> None:
            headers = [*_HEADERS, (b"content-length", b"%d" % len(data))]
            await send({"type": "http.response.start", "status": 200, "headers": headers})
            await send({"type": "http.response.body", "body": data, "more_body": False})

        return respond
