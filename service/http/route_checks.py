"""Stops the app from starting with a route whose mistake would otherwise pass in silence."""

from litestar import Litestar
from litestar.exceptions import ImproperlyConfiguredException
from litestar.handlers import BaseRouteHandler, HTTPRouteHandler
from litestar.routes import HTTPRoute, WebSocketRoute
from msgspec import Struct

from service.http.guards import RateLimit, identify_caller, public, token_guard
from service.http.request import FILE


def check_routes(app: Litestar) -> None:
    handlers: list[BaseRouteHandler] = []
    for route in app.routes:
        if isinstance(route, HTTPRoute):
            handlers += (h for h in route.route_handlers if "OPTIONS" not in h.http_methods)
        elif isinstance(route, WebSocketRoute):
            handlers.append(route.route_handler)
    for handler in handlers:
        if identify_caller in handler.resolve_guards() and (mistake := _mistake_in(handler)):
            raise ImproperlyConfiguredException(f"The route {handler.handler_name} {mistake}.")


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
