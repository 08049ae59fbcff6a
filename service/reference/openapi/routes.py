"""Serves the document at /openapi.json, and Swagger UI at /docs. Nothing comes from a CDN."""

import asyncio
from collections.abc import Callable
from functools import partial
from importlib.metadata import version
from importlib.resources import files
from pathlib import Path
from typing import Any

from litestar import Litestar, MediaType, Request, Router, get
from litestar.handlers import BaseRouteHandler
from litestar.openapi import OpenAPIConfig
from litestar.openapi.plugins import JsonRenderPlugin, OpenAPIRenderPlugin, SwaggerRenderPlugin
from litestar.openapi.spec import Components, SecurityScheme, Tag
from msgspec import json

from infra.bounded_cache import BoundedCache
from service.engine.long_work import off_loop
from service.http.dependencies import Connection
from service.http.prepared import PreparedResponse
from service.http.site import mount_prefix
from service.http.static_files import fixed, static_files
from service.reference.openapi import prose
from service.reference.openapi.components import Schema
from service.reference.openapi.document import openapi_document

_DOCUMENT = "openapi_document"
"""The key in the app's state of the task that builds the document."""

_ASSETS = {
    "js_url": "swagger-ui-bundle.js",
    "css_url": "swagger-ui.css",
    "standalone_preset_js_url": "swagger-ui-standalone-preset.js",
}


async def _build_document(connection: Connection, _: BaseRouteHandler) -> None:
    """Builds the document when it is first asked for. That would be a fifth of every start."""
    app = connection.app
    if _DOCUMENT not in app.state:
        app.state[_DOCUMENT] = asyncio.create_task(off_loop(openapi_document, app))
    await asyncio.shield(app.state[_DOCUMENT])


def _document(app: Litestar, prefix: str) -> Schema:
    document: Schema = app.state[_DOCUMENT].result()
    return document | {"servers": [{"url": prefix or "/"}]}


class _Rendered(OpenAPIRenderPlugin):
    """Renders once for each prefix at which the app is reached. Litestar would for each request."""

    def __init__(self, path: str, plugin: Callable[[str], OpenAPIRenderPlugin]) -> None:
        super().__init__(path=path, media_type=plugin("").media_type)
        self._plugin = plugin
        self._kept = BoundedCache[str, bytes](4)

    def render(self, request: Request[Any, Any, Any], openapi_schema: Any) -> bytes:
        if (prefix := mount_prefix(request)) not in self._kept:
            document = _document(request.app, prefix)
            self._kept.put(prefix, self._plugin(prefix).render(request, document))
        return self._kept[prefix]


def _swagger(prefix: str) -> SwaggerRenderPlugin:
    urls: dict[str, Any] = {key: f"{prefix}/docs/assets/{name}" for key, name in _ASSETS.items()}
    return SwaggerRenderPlugin(favicon='<link rel="icon" href="data:,">', **urls)


def openapi_config() -> OpenAPIConfig:
    token = SecurityScheme("http", scheme="bearer", description=prose.TOKEN)
    return OpenAPIConfig(
        title="Fero",
        version=version("fero-server"),
        description=prose.INTRODUCTION,
        tags=[Tag(name, about) for name, about in prose.TAGS.items()],
        components=Components(security_schemes={"token": token}),
        use_handler_docstrings=True,
        operation_id_creator=lambda handler, *_: handler.handler_name,
        openapi_router=Router(
            "/docs", route_handlers=[], guards=[_build_document], include_in_schema=False
        ),
        render_plugins=[
            _Rendered("/", _swagger),
            _Rendered("/openapi.json", lambda _: JsonRenderPlugin()),
        ],
    )


@get("/openapi.json", media_type=MediaType.JSON, guards=[_build_document])
async def get_document(request: Request[Any, Any, Any]) -> PreparedResponse[Any]:
    prefix = mount_prefix(request)
    encode = partial(json.encode, _document(request.app, prefix))
    return PreparedResponse(await fixed(request, (_DOCUMENT, prefix), encode))


_SWAGGER = Path(str(files("swagger_ui") / "static"))
_assets = static_files("/docs/assets", _SWAGGER, _ASSETS.values())
router = Router("/", route_handlers=[get_document, _assets], include_in_schema=False)
