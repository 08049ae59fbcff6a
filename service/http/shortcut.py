"""Takes the routes that every move passes through straight to their endpoints.

Litestar still matches the path, and they behave the same without this. Its layers in between
cost a twelfth of a move's instructions.
"""

from typing import Any

from litestar import Litestar, Request
from litestar.enums import ScopeType
from litestar.exceptions import HTTPException
from litestar.types import ASGIApp, Receive, Scope, Send

from service.http import problems

OPTION = "shortcut"


def with_shortcut(app: Litestar) -> ASGIApp:
    match_route = app.asgi_router.handle_routing

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        answer = None
        if scope["type"] == ScopeType.HTTP:
            try:
                _, handler, _, scope["path_params"], _ = match_route(scope["path"], scope["method"])
                answer = handler.opt.get(OPTION)
            except HTTPException:
                pass
        if answer is None:
            await app(scope, receive, send)
            return
        scope["litestar_app"] = app
        try:
            await answer(scope, receive, send)
        except ExceptionGroup:  # from a stream that has begun: too late for a problem document
            raise
        except Exception as error:
            request = Request[Any, Any, Any](scope)
            response = problems.respond(request, error).to_asgi_response(None, request)
            await response(scope, receive, send)

    return serve
