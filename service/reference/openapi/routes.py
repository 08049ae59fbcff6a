"""Serves the document at /openapi.json, and Swagger UI at /docs. Nothing comes from a CDN."""

from importlib.metadata import version
from importlib.resources import files
from pathlib import Path
from typing import Any

from litestar import MediaType, Request, Router, get
from litestar.datastructures import State
from litestar.openapi import OpenAPIConfig
from litestar.openapi.plugins import JsonRenderPlugin, SwaggerRenderPlugin
from litestar.openapi.spec import Components, SecurityScheme, Tag

from service.http.static_files import static_files
from service.reference.openapi import prose

DOCUMENT = "openapi_document"
"""The key in the app's state of the finished document."""

_ASSETS = {
    "js_url": "swagger-ui-bundle.js",
    "css_url": "swagger-ui.css",
    "standalone_preset_js_url": "swagger-ui-standalone-preset.js",
}


class _Page(SwaggerRenderPlugin):
    def render(self, request: Request[Any, Any, Any], openapi_schema: Any) -> bytes:
        return super().render(request, request.app.state[DOCUMENT])


class _Json(JsonRenderPlugin):
    def render(self, request: Request[Any, Any, Any], openapi_schema: Any) -> bytes:
        return super().render(request, request.app.state[DOCUMENT])


def openapi_config() -> OpenAPIConfig:
    token = SecurityScheme("http", scheme="bearer", description=prose.TOKEN)
    urls: dict[str, Any] = {option: f"/docs/assets/{name}" for option, name in _ASSETS.items()}
    return OpenAPIConfig(
        title="Fero",
        version=version("fero-server"),
        description=prose.INTRODUCTION,
        tags=[Tag(name, about) for name, about in prose.TAGS.items()],
        components=Components(security_schemes={"token": token}),
        use_handler_docstrings=True,
        operation_id_creator=lambda handler, *_: handler.handler_name,
        path="/docs",
        render_plugins=[
            _Page(path="/", favicon='<link rel="icon" href="data:,">', **urls),
            _Json(),
        ],
    )


@get("/openapi.json", media_type=MediaType.JSON)
async def get_document(state: State) -> Any:
    return state[DOCUMENT]


_SWAGGER = Path(str(files("swagger_ui") / "static"))
_assets = static_files("/docs/assets", _SWAGGER, _ASSETS.values(), gzip=False)
router = Router("/", route_handlers=[get_document, _assets], include_in_schema=False)
