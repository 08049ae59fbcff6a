"""/openapi.json, and /docs to read it with. Nothing comes from a CDN."""

from collections.abc import Sequence
from importlib.resources import files

from litestar import MediaType, Router, get
from litestar.handlers import HTTPRouteHandler
from msgspec import json

from service.http.endpoint import Endpoint
from service.http.openapi.document import document

_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Fero API</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="/docs/assets/swagger-ui.css">
<main id="reference"></main>
<script src="/docs/assets/swagger-ui-bundle.js"></script>
<script>SwaggerUIBundle({url: "/openapi.json", dom_id: "#reference", validatorUrl: null})</script>
"""


def reference(endpoints: Sequence[Endpoint]) -> Router:
    encoded = json.encode(document(endpoints))

    @get("/openapi.json", media_type=MediaType.JSON)
    async def openapi() -> bytes:
        return encoded

    @get("/docs", media_type=MediaType.HTML)
    async def docs() -> str:
        return _PAGE

    style = _asset("swagger-ui.css", MediaType.CSS)
    script = _asset("swagger-ui-bundle.js", "text/javascript")
    return Router("/", route_handlers=[openapi, docs, style, script])


def _asset(name: str, media_type: str) -> HTTPRouteHandler:
    """A route for each file: Litestar's static files give a 500 for a name that the OS refuses."""

    @get(f"/docs/assets/{name}", media_type=media_type, sync_to_thread=True)
    def asset() -> bytes:
        return (files("swagger_ui") / "static" / name).read_bytes()

    return asset
