"""Stops the app from starting with a route whose mistake would otherwise pass in silence."""

from collections.abc import Sequence

from litestar import Litestar
from litestar.exceptions import ImproperlyConfiguredException
from litestar.handlers import BaseRouteHandler, HTTPRouteHandler
from litestar.routes import BaseRoute, HTTPRoute, WebSocketRoute
from msgspec import Struct

from service.http.guards import RateLimit, identify_caller, public, token_guard
from service.http.query_parameters import note_parameters
from service.http.request import FILE


def check_routes(app: Litestar) -> None:
    """Checks each route of the API, and notes the query parameters that it takes."""
    for route in app.routes:
        for handler in _handlers(route):
            if identify_caller not in handler.resolve_guards():
                continue
            note_parameters(route, handler)
            is_preflight = "OPTIONS" in getattr(handler, "http_methods", ())
            if not is_preflight and (mistake := _mistake_in(handler)):
                raise ImproperlyConfiguredException(f"The route {handler.handler_name} {mistake}.")


def _handlers(route: BaseRoute) -> Sequence[BaseRouteHandler]:
    if isinstance(route, HTTPRoute):
        return route.route_handlers
    return [route.route_handler] if isinstance(route, WebSocketRoute) else []


def _mistake_in(handler: BaseRouteHandler) -> str | None:
    guards, token, body = handler.resolve_guards(), token_guard(handler), handler.parsed_data_field
    if not token and public not in guards:
        return "must say who may call it, with the guard `needs`, `optional_token` or `public`"
    if token and any(isinstance(guard, RateLimit) for guard in guards[: guards.index(token)]):
        return "must list `RateLimit` after its token's guard, or it would not know the player"
    if body and not body.is_subclass_of(Struct):
        return "must take a msgspec struct as its `data`"
    posts = isinstance(handler, HTTPRouteHandler) and "POST" in handler.http_methods
    if posts and not body and FILE not in handler.opt:
        return "must take `data`, if only `JSONBody[Nothing]`, or its Idempotency-Key is not read"
    return None
