"""Takes the routes that every move passes through straight to their endpoints.

Litestar still matches the path. Its layers in between cost a twelfth of a move's instructions.
"""

from litestar import Litestar
from litestar.enums import ScopeType
from litestar.exceptions import HTTPException
from litestar.types import ASGIApp, Receive, Scope, Send

from domain.refusal import Refusal
from service.http import cors, problems

OPTION = "shortcut"
"""A route's option that holds its app for each type of connection that takes the shortcut."""


def with_shortcut(app: Litestar) -> ASGIApp:
    match_route = app.asgi_router.handle_routing

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        method = scope.get("method", "GET")
        try:
            _, handler, _, scope["path_params"], _ = match_route(scope["path"], method)
            answer = handler.opt[OPTION][scope["type"]]
        except (HTTPException, KeyError):
            answer = None
        if answer is None and scope["type"] == ScopeType.WEBSOCKET:
            await problems.send(Refusal("not_found", "There is no socket here."), scope, send)
            return
        if answer is None:
            await (cors.preflight if method == "OPTIONS" else app)(scope, receive, send)
            return
        scope["litestar_app"] = app
        try:
            await answer(scope, receive, send)
        except ExceptionGroup:  # from a stream that has begun: too late for a problem document
            raise
        except Exception as error:
            await problems.send(error, scope, send)

    return serve
