"""The OpenAPI document, from the very types that decode the requests and encode the replies."""

import inspect
from collections.abc import Iterator, Sequence
from http import HTTPStatus
from importlib.metadata import version
from typing import Any, get_args

from msgspec import json

from domain.game.cards import Card, Rank, Suit
from domain.game.faults import Fault
from service.http import problems, sse
from service.http.call import LONGEST_KEY, Upload
from service.http.endpoint import Download, Endpoint

Schema = dict[str, Any]

_REFERENCE = "#/components/schemas/{name}"
_NAMED_ENUMS = {"Card": Card, "Suit": Suit, "Rank": Rank, "Fault": Fault}
_CSV = {"text/csv": {"schema": {"type": "string"}}}
_FILE = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}

_IDEMPOTENCY_KEY = {
    "name": "Idempotency-Key",
    "in": "header",
    "description": "A repeat with the same key has no second effect, and gets the first outcome.",
    "schema": {"type": "string", "minLength": 1, "maxLength": LONGEST_KEY},
}
_LAST_EVENT_ID = {
    "name": "Last-Event-ID",
    "in": "header",
    "description": "Resume after this event. It overrides `after`.",
    "schema": {"type": "integer", "minimum": 0},
}


def document(endpoints: Sequence[Endpoint]) -> Schema:
    types = [
        problems.Problem,
        *(t for e in endpoints for t in (e.body, e.returns) if t not in (None, Upload, Download)),
    ]
    found, components = json.schema_components(types, ref_template=_REFERENCE)
    schemas = dict(zip(types, found, strict=True))
    paths: dict[str, Schema] = {}
    for endpoint in endpoints:
        paths.setdefault(endpoint.path, {})[endpoint.method.lower()] = _operation(endpoint, schemas)
    enums = {name: json.schema(type_) for name, type_ in _NAMED_ENUMS.items()}
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "Fero",
            "version": version("fero-server"),
            "description": "The Czech pub card game where a wrong play stands until challenged.",
        },
        "paths": paths,
        "components": {
            "schemas": _with_named_enums(components) | enums,
            "responses": {_name(s): _problem(s, schemas) for s in problems.CODES},
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
        },
    }


def _operation(endpoint: Endpoint, schemas: dict[Any, Schema]) -> Schema:
    summary, _, description = (inspect.getdoc(endpoint.handle) or "").partition("\n\n")
    media_type = sse.MEDIA_TYPE if endpoint.streams else "application/json"
    reply = (
        _CSV
        if endpoint.returns is Download
        else {media_type: {"schema": schemas[endpoint.returns]}}
    )
    success = {
        "description": HTTPStatus(endpoint.status).phrase,
        "content": reply,
    }
    errors = {str(s): {"$ref": f"#/components/responses/{_name(s)}"} for s in _errors(endpoint)}
    operation: Schema = {
        "operationId": endpoint.handle.__name__,
        "summary": summary,
        "tags": [endpoint.tag],
        "parameters": list(_parameters(endpoint)),
        "responses": {str(endpoint.status): success, **errors},
    }
    if endpoint.socket:
        del success["content"]
    if endpoint.etag:
        operation["responses"]["304"] = {"description": "Unchanged since that ETag."}
    if description:
        operation["description"] = description
    if endpoint.token:
        operation["security"] = [{"token": [endpoint.scope]}] + [{}] * (
            endpoint.token == "optional"
        )
    if endpoint.body:
        content = (
            _FILE
            if endpoint.body is Upload
            else {"application/json": {"schema": schemas[endpoint.body]}}
        )
        operation["requestBody"] = {"required": True, "content": content}
    return operation


def _parameters(endpoint: Endpoint) -> Iterator[Schema]:
    for name in endpoint.path_ids:
        yield {"name": name, "in": "path", "required": True, "schema": {"type": "string"}}
    if endpoint.query:
        _, components = json.schema_components([endpoint.query])
        for name, schema in components[endpoint.query.__name__]["properties"].items():
            given = schema.get("anyOf", [schema])[0]  # a query cannot say null
            yield {"name": name, "in": "query", "schema": given}
    if endpoint.method == "POST" and endpoint.token:
        yield _IDEMPOTENCY_KEY
    if endpoint.streams:
        yield _LAST_EVENT_ID


def _errors(endpoint: Endpoint) -> list[int]:
    changes_something = endpoint.body and endpoint.token
    applies = {
        400: endpoint.body or endpoint.query,
        401: endpoint.token,
        403: endpoint.token,
        404: endpoint.path_ids,
        413: endpoint.body,
        422: changes_something,
        429: endpoint.limited,
        503: True,
    }
    return sorted({*endpoint.also, *(status for status in applies if applies[status])})


def _name(status: int) -> str:
    return f"Problem{status}"


def _problem(status: int, schemas: dict[Any, Schema]) -> Schema:
    codes = ", ".join(f"`{code}`" for code in problems.CODES[status])
    return {
        "description": f"`code` is one of: {codes}.",
        "content": {problems.MEDIA_TYPE: {"schema": schemas[problems.Problem]}},
    }


def _with_named_enums(schema: Any) -> Any:
    """msgspec spells a Literal out at each use, of which generators would make as many types."""
    if isinstance(schema, list):
        return [_with_named_enums(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    for name, type_ in _NAMED_ENUMS.items():
        if set(schema.get("enum", ())) == set(get_args(type_)):
            return {"$ref": _REFERENCE.format(name=name)}
    return {key: _with_named_enums(value) for key, value in schema.items()}
