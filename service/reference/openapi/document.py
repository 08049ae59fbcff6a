"""Adds to Litestar's document what a route's guards and response class imply."""

from collections.abc import Iterator
from http import HTTPStatus
from operator import attrgetter

from litestar import Litestar
from litestar.handlers import HTTPRouteHandler
from litestar.routes import HTTPRoute

from service.http import problems
from service.http.caller import LONGEST_KEY
from service.http.downloads import NDJSON
from service.http.guards import identify_caller, token_guard
from service.http.prepared import Revalidated
from service.http.request import FILE
from service.http.responses import RECEIPT, WEBHOOKS
from service.http.sse import SSE
from service.http.websocket import MESSAGES
from service.reference.openapi import prose
from service.reference.openapi.components import (
    MsgspecSchemas,
    Schema,
    name_shared_types,
    reference,
)

_TEXT = {"type": "string"}
_FILE = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}


def _header(description: str, schema: Schema) -> Schema:
    return {"description": description, "required": True, "schema": schema}


_ETAG = {"ETag": _header("Send it back as `If-None-Match`.", _TEXT)}
_SEQ = {"Fero-Seq": _header("The game's `seq` just after the command.", {"type": "integer"})}
_RETRY_AFTER = {"Retry-After": _header("Seconds to wait.", {"type": "integer", "minimum": 0})}
_REQUEST_HEADERS = {
    "Idempotency-Key": (
        "A repeat with the same key has no second effect, and gets the first outcome.",
        {"type": "string", "minLength": 1, "maxLength": LONGEST_KEY},
    ),
    "If-None-Match": ("An earlier `ETag`, to get a 304 if nothing has changed.", _TEXT),
}
_SIGNED = {
    "webhook-id": "The same in each attempt at one delivery.",
    "webhook-timestamp": "When this attempt was made, in seconds since 1970.",
    "webhook-signature": "By the Standard Webhooks scheme, with the webhook's `secret`.",
}


def openapi_document(app: Litestar) -> Schema:
    document: Schema = name_shared_types(app.openapi_schema.to_schema())
    plugin = app.plugins.get(MsgspecSchemas)
    operations = [
        (handler, document["paths"][path][method.lower()])
        for method, path, handler in documented_routes(app)
    ]
    for handler, operation in operations:
        if messages := handler.opt.get(MESSAGES):
            operation["x-websocket"] = {
                side: {"anyOf": [{"$ref": plugin.reference_to(type_)} for type_ in types]}
                for side, types in messages._asdict().items()
            }
        for name, data in handler.opt.get(WEBHOOKS, {}).items():
            document.setdefault("webhooks", {})[name] = _webhook(name, data, plugin)
    schemas = plugin.components()
    for handler, operation in operations:
        _describe(operation, handler)
        _finish_request(operation, handler, schemas)
        _finish_responses(operation, handler)
    errors = {int(s) for _, operation in operations for s in operation["responses"] if s >= "400"}
    document["components"] |= {
        "schemas": schemas,
        "responses": {f"Problem{status}": _problem(status) for status in sorted(errors)},
        "parameters": {
            name: {"name": name, "in": "header", "description": about, "schema": schema}
            for name, (about, schema) in _REQUEST_HEADERS.items()
        },
    }
    return document


def documented_routes(app: Litestar) -> Iterator[tuple[str, str, HTTPRouteHandler]]:
    """Yields the method, the path and the handler of each operation."""
    for route in app.routes:
        handlers = route.route_handlers if isinstance(route, HTTPRoute) else ()
        for handler in sorted(handlers, key=attrgetter("handler_name")):  # their order is a set's
            if handler.resolve_include_in_schema():
                yield from ((method, route.path_format, handler) for method in handler.http_methods)


def _describe(operation: Schema, handler: HTTPRouteHandler) -> None:
    """Takes the summary from the docstring's first paragraph, and the security from the guard."""
    operation["summary"], _, description = operation.pop("description", "").partition("\n\n")
    operation["security"] = []
    if guard := token_guard(handler):
        operation["security"] = [{"token": [guard.scope]}] + ([] if guard.required else [{}])
        if guard.required and guard.scope not in ("profile", "read"):
            description += f"\n\nIt takes the scope `{guard.scope}`."
    if description:
        operation["description"] = description.strip()
    del operation["deprecated"]


def _finish_request(operation: Schema, handler: HTTPRouteHandler, schemas: Schema) -> None:
    parameters = operation.setdefault("parameters", [])
    for parameter in parameters:
        _finish_parameter(parameter)
    if "GET" not in handler.http_methods and token_guard(handler):
        parameters.append({"$ref": "#/components/parameters/Idempotency-Key"})
    if handler.parsed_return_field.is_subclass_of(Revalidated):
        parameters.append({"$ref": "#/components/parameters/If-None-Match"})
    if handler.opt.get(FILE):
        operation["requestBody"] = {"required": True, "content": _FILE}
    elif body := operation.get("requestBody"):  # no body at all is taken for `{}`
        schema = schemas[body["content"]["application/json"]["schema"]["$ref"].rpartition("/")[2]]
        body["required"] = bool(schema.get("required") or schema.get("oneOf"))


def _finish_parameter(parameter: Schema) -> None:
    """Takes null out of its schema, since a URL has no null, and drops the defaults' clutter."""
    name, schema = parameter["name"], parameter["schema"]
    schema |= schema.pop("oneOf", [{}])[0]
    for key in ("description", "type") if "$ref" in schema else ("description",):
        schema.pop(key, None)
    if schema.get("type") == "integer":  # Litestar leaves a minimum of 0 out of an optional one
        schema.setdefault("minimum", 1 if parameter["in"] == "path" else 0)
    for key in [key for key, value in parameter.items() if value is False]:
        del parameter[key]
    if parameter["in"] == "query":
        parameter["allowEmptyValue"] = True
    elif parameter["in"] == "path":
        parameter["description"] = prose.PATH_PARAMETERS.get(name, f"The {name}'s id.")


def _finish_responses(operation: Schema, handler: HTTPRouteHandler) -> None:
    status = str(handler.status_code)
    success = {"description": HTTPStatus(handler.status_code).phrase}
    if content := operation["responses"][status].get("content"):
        success["content"] = content
    responses: Schema = {status: success}
    if handler.media_type == SSE:
        success["description"] = "Server-Sent Events. The schema is that of each one."
        content[SSE]["schema"] = _event(content[SSE]["schema"])
    if handler.media_type == NDJSON:  # a generator that does not know it can still save the bytes
        success["description"] = "A JSON value on each line. The schema is that of each one."
        content |= _FILE
    if handler.parsed_return_field.is_subclass_of(Revalidated):
        responses[status] = success | {"headers": _ETAG}
        responses["304"] = {"description": "Unchanged since that ETag.", "headers": _ETAG}
    if handler.opt.get(RECEIPT):
        responses["204"] = {"description": "Done, for `Prefer: return=minimal`.", "headers": _SEQ}
    for error in _errors(operation, handler):
        responses[str(error)] = {"$ref": f"#/components/responses/Problem{error}"}
    operation["responses"] = responses


def _errors(operation: Schema, handler: HTTPRouteHandler) -> list[int]:
    places = {parameter.get("in") for parameter in operation["parameters"]}
    has_body, takes_token = "requestBody" in operation, bool(operation["security"])
    in_api = identify_caller in handler.resolve_guards()
    applies = {
        400: in_api or has_body or "query" in places,
        401: takes_token,
        403: takes_token,
        404: "path" in places,
        413: has_body,
        422: has_body and takes_token,
        429: in_api,
        503: True,
    }
    return sorted({*(handler.responses or ()), *(status for status in applies if applies[status])})


def _event(message: Schema) -> Schema:
    data = {"type": "string", "contentMediaType": "application/json", "contentSchema": message}
    return {"type": "object", "properties": {"id": _TEXT, "data": data}, "required": ["data"]}


def _webhook(name: str, data: type, plugin: MsgspecSchemas) -> Schema:
    """Describes the request that delivers one type of webhook."""
    fields = {
        "type": {"type": "string", "const": name},
        "timestamp": {"type": "string", "format": "date-time"},
        "data": {"$ref": plugin.reference_to(data)},
        "seq": {"type": "integer"},
    }
    body = {"type": "object", "properties": fields, "required": list(fields)}
    headers = [{"name": x, "in": "header", **_header(about, _TEXT)} for x, about in _SIGNED.items()]
    return {
        "post": {
            "summary": (data.__doc__ or "").partition("\n")[0],
            "parameters": headers,
            "requestBody": {"required": True, "content": {"application/json": {"schema": body}}},
            "responses": {
                "2XX": {"description": "Received. After any other answer it is sent again."},
                "410": {"description": "Disables the webhook."},
            },
        }
    }


def _problem(status: int) -> Schema:
    codes = ", ".join(f"`{code}`" for code in problems.CODES[status])
    return {
        "description": f"`code` is one of: {codes}.",
        **({"headers": _RETRY_AFTER} if status in (429, 503) else {}),
        "content": {problems.MEDIA_TYPE: {"schema": reference("Problem")}},
    }
