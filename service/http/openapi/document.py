"""The document's operations. An operation's id is the name of its function."""

import inspect
from collections.abc import Iterator, Sequence
from http import HTTPStatus
from importlib.metadata import version
from typing import Any, get_args

from msgspec import json
from msgspec.structs import fields

from domain.game.commands import Seq
from service.http import problems, sse
from service.http.call import LONGEST_KEY, Upload
from service.http.endpoint import Download, Endpoint
from service.http.openapi import prose
from service.http.openapi.components import Components, Schema, properties, reference

_CSV = {"text/csv": {"schema": {"type": "string"}}}
_FILE = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}
_TEXT = {"type": "string"}

_REQUEST_HEADERS = {
    "Idempotency-Key": (
        "A repeat with the same key has no second effect, and gets the first outcome.",
        {"type": "string", "minLength": 1, "maxLength": LONGEST_KEY},
    ),
    "Last-Event-ID": ("Resume after this event. It overrides `after`.", json.schema(Seq)),
    "If-None-Match": ("An earlier `ETag`, to get a 304 if nothing has changed.", _TEXT),
    "Accept-Language": ("`cs` or `en`.", _TEXT),
}


def _header(description: str, schema: Schema) -> Schema:
    return {"description": description, "required": True, "schema": schema}


_ETAG = {"ETag": _header("Send it back as `If-None-Match`.", _TEXT)}
_RETRY_AFTER = {"Retry-After": _header("Seconds to wait.", {"type": "integer", "minimum": 0})}


def document(endpoints: Sequence[Endpoint]) -> Schema:
    components = Components([type_ for endpoint in endpoints for type_ in _json_types(endpoint)])
    paths: dict[str, Schema] = {}
    for endpoint in endpoints:
        operation = _operation(endpoint, components)
        paths.setdefault(endpoint.path, {})[endpoint.method.lower()] = operation
    statuses = sorted({status for endpoint in endpoints for status in _errors(endpoint)})
    token = {"type": "http", "scheme": "bearer", "description": "`POST /v1/players` gives one."}
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "Fero",
            "version": version("fero-server"),
            "description": prose.INTRODUCTION,
        },
        "tags": [{"name": name, "description": about} for name, about in prose.TAGS.items()],
        "paths": paths,
        "components": {
            "schemas": dict(sorted(components.schemas.items())),
            "responses": {f"Problem{status}": _problem(status) for status in statuses},
            "parameters": {
                name: {"name": name, "in": "header", "description": about, "schema": schema}
                for name, (about, schema) in _REQUEST_HEADERS.items()
            },
            "securitySchemes": {"token": token},
        },
    }


def _json_types(endpoint: Endpoint) -> list[Any]:
    replies = get_args(endpoint.returns) if endpoint.socket else [endpoint.returns]
    types = [endpoint.body, endpoint.accepts, *replies]
    return [type_ for type_ in types if type_ not in (None, Upload, Download)]


def _operation(endpoint: Endpoint, components: Components) -> Schema:
    summary, _, description = (inspect.getdoc(endpoint.handle) or "").partition("\n\n")
    errors = {str(s): {"$ref": f"#/components/responses/Problem{s}"} for s in _errors(endpoint)}
    operation: Schema = {
        "operationId": endpoint.handle.__name__,
        "summary": summary,
        "tags": [endpoint.tag],
        "security": [{"token": [endpoint.scope]}] if endpoint.token else [],
        "parameters": list(_parameters(endpoint)),
        "responses": _successes(endpoint, components) | errors,
    }
    if endpoint.token == "required" and endpoint.scope != "read":
        description += f"\n\nIt takes the scope `{endpoint.scope}`."
    if description:
        operation["description"] = description.strip()
    if endpoint.token == "optional":
        operation["security"].append({})
    if endpoint.body:
        operation["requestBody"] = _request_body(endpoint.body, components)
    if endpoint.socket:
        operation["x-websocket"] = {
            "client": components.of(endpoint.accepts),
            "server": {"anyOf": [*map(components.of, get_args(endpoint.returns))]},
        }
    return operation


def _request_body(body: Any, components: Components) -> Schema:
    """No body at all is taken for `{}`."""
    if body is Upload:
        return {"required": True, "content": _FILE}
    required = bool(get_args(body)) or any(field.required for field in fields(body))
    return {"required": required, "content": {"application/json": {"schema": components.of(body)}}}


def _successes(endpoint: Endpoint, components: Components) -> Schema:
    success: Schema = {"description": HTTPStatus(endpoint.status).phrase}
    if endpoint.returns is Download:
        success["content"] = _CSV
    elif endpoint.streams:
        success["description"] = "Server-Sent Events. The schema is that of each one."
        success["content"] = {sse.MEDIA_TYPE: {"schema": _event(components.of(endpoint.returns))}}
    elif not endpoint.socket:
        success["content"] = {"application/json": {"schema": components.of(endpoint.returns)}}
    if not endpoint.etag:
        return {str(endpoint.status): success}
    return {
        str(endpoint.status): success | {"headers": _ETAG},
        "304": {"description": "Unchanged since that ETag.", "headers": _ETAG},
    }


def _event(message: Schema) -> Schema:
    data = {"type": "string", "contentMediaType": "application/json", "contentSchema": message}
    return {"type": "object", "properties": {"id": _TEXT, "data": data}, "required": ["data"]}


def _parameters(endpoint: Endpoint) -> Iterator[Schema]:
    for name in endpoint.path_ids:
        yield {
            "name": name,
            "in": "path",
            "description": prose.PATH_PARAMETERS.get(name, f"The {name}'s id."),
            "required": True,
            "schema": {"type": "integer", "minimum": 1} if name == "number" else _TEXT,
        }
    for name, schema in properties(endpoint.query).items() if endpoint.query else ():
        given = schema.get("anyOf", [schema])[0]
        about = {"description": given.pop("description")} if "description" in given else {}
        typed = given if given.get("type") == "string" else schema  # to a string, null is a word
        yield {"name": name, "in": "query", **about, "allowEmptyValue": True, "schema": typed}
    implied = {
        "Idempotency-Key": endpoint.method == "POST" and endpoint.token == "required",
        "If-None-Match": endpoint.etag,
        "Accept-Language": endpoint.returns is Download,
    }
    for name in _REQUEST_HEADERS:
        if implied.get(name) or name in endpoint.headers:
            yield {"$ref": f"#/components/parameters/{name}"}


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


def _problem(status: int) -> Schema:
    codes = ", ".join(f"`{code}`" for code in problems.CODES[status])
    return {
        "description": f"`code` is one of: {codes}.",
        **({"headers": _RETRY_AFTER} if status in (429, 503) else {}),
        "content": {problems.MEDIA_TYPE: {"schema": reference("Problem")}},
    }
