"""Takes the routes that every move passes through straight to their endpoints.

Litestar still matches the path. Its layers in between cost a twelfth of a move's instructions.
"""

from typing import cast

from litestar import Litestar
from litestar.enums import ScopeType
from litestar.exceptions import HTTPException
from litestar.types import ASGIApp, Receive, Scope, Send

from domain.refusal import Refusal
from service import logs
from service.http import cors, problems

OPTION = "shortcut"
"""A route's option that holds its app for each type of connection that takes the shortcut."""
STREAMS = "streams"
"""A route's option that says that its answer has no end, and so that it takes no HEAD."""


def with_shortcut(app: Litestar) -> ASGIApp:
    match_route = app.asgi_router.handle_routing

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        logs.begin_request(dict(scope.get("headers", ())).get(b"x-request-id"))
        method, answer = scope.get("method", "GET"), None
        try:
            _, handler, _, scope["path_params"], _ = match_route(
                scope["path"], "GET" if method == "HEAD" else method
            )
        except (HTTPException, KeyError):  # the lifespan has no path
            pass
        else:
            if method != "HEAD":
                answer = handler.opt.get(OPTION, {}).get(scope["type"])
            elif not handler.opt.get(STREAMS):  # the connection keeps its scope, and drops the body
                scope = cast("Scope", {**scope, "method": "GET"})
        if answer:
            scope["litestar_app"] = app
            await answer(scope, receive, send)
        elif scope["type"] == ScopeType.WEBSOCKET:
            await problems.send(Refusal("not_found", "There is no socket here."), scope, send)
        else:
            await (cors.preflight if method == "OPTIONS" else app)(scope, receive, send)

    return serve
