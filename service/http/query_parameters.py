"""Refuses a query parameter that a route does not declare, which Litestar would ignore."""

from collections.abc import Mapping
from urllib.parse import parse_qsl

from litestar.handlers import BaseRouteHandler
from litestar.routes import BaseRoute

from domain.refusal import Refusal

ANY_QUERY = "any_query"
"""A handler's or a router's option, for routes that must ignore unknown ones, as OAuth's do."""

SENT_QUERY = "fero.query"
"""The key in a request's state of its query as it was sent, with the empty parameters."""

_DECLARED = "declared_parameters"


def note_parameters(route: BaseRoute, handler: BaseRouteHandler) -> None:
    """Notes, as the app starts, which query parameters the handler and its dependencies take."""
    declared = handler.create_kwargs_model(route.path_parameters).expected_query_params
    handler.opt[_DECLARED] = {each.field_alias: each.is_sequence for each in declared}


def check_query(query: bytes, handler: BaseRouteHandler) -> None:
    """Refuses an unknown parameter, and a second value for one that is not a list."""
    if handler.opt.get(ANY_QUERY):
        return
    is_list: Mapping[str, bool] = handler.opt[_DECLARED]
    seen = set()
    for name, value in parse_qsl(query.decode(errors="replace"), keep_blank_values=True):
        if name not in is_list:
            accepted = sorted(is_list)
            raise Refusal(
                "malformed", "unknown_parameter", name=name, accepted=accepted, count=len(accepted)
            )
        if value and not is_list[name]:
            if name in seen:
                raise Refusal("malformed", "repeated_parameter", name=name)
            seen.add(name)
