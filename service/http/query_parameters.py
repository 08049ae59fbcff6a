"""Refuses a query parameter that a route does not declare, which Litestar would ignore."""

from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import parse_qsl

from litestar.handlers import BaseRouteHandler
from litestar.routes import BaseRoute
from litestar.typing import FieldDefinition
from msgspec import convert

from domain.refusal import Refusal

ANY_QUERY = "any_query"
"""A handler's or a router's option, for routes that must ignore unknown ones, as OAuth's do."""

SENT_QUERY = "fero.query"
"""The key in a request's state of its query as it was sent, with the empty parameters."""

_DECLARED = "declared_parameters"


class _Declared(NamedTuple):
    is_list: bool
    reads_null: bool
    """Whether Litestar would take the word `null` for no value, as it does for a number."""


def note_parameters(route: BaseRoute, handler: BaseRouteHandler) -> None:
    """Notes, as the app starts, which query parameters the handler and its dependencies take."""
    fields = dict(handler.parsed_fn_signature.parameters)
    for dependency in handler.resolve_dependencies().values():
        fields = dependency.parsed_fn_signature.parameters | fields
    handler.opt[_DECLARED] = {
        each.field_alias: _Declared(each.is_sequence, _reads_null(fields[each.field_name]))
        for each in handler.create_kwargs_model(route.path_parameters).expected_query_params
    }


def _reads_null(field: FieldDefinition) -> bool:
    return field.is_optional and convert("null", field.annotation, strict=False) is None


def check_query(query: bytes, handler: BaseRouteHandler) -> None:
    """Refuses an unknown parameter, and a second value for one that is not a list."""
    if handler.opt.get(ANY_QUERY):
        return
    declared: Mapping[str, _Declared] = handler.opt[_DECLARED]
    seen = set()
    for name, value in parse_qsl(query.decode(errors="replace"), keep_blank_values=True):
        if name not in declared:
            accepted = sorted(declared)
            raise Refusal(
                "malformed", "unknown_parameter", name=name, accepted=accepted, count=len(accepted)
            )
        if declared[name].reads_null and value.lower() == "null":
            raise Refusal("malformed", "parameter", name=name, diagnostic="Invalid value `null`")
        if value and not declared[name].is_list:
            if name in seen:
                raise Refusal("malformed", "repeated_parameter", name=name)
            seen.add(name)
