"""Serves the web client from memory, compressed, under a strict Content-Security-Policy."""

import gzip
import hashlib
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from litestar import Request, Response, Router, get
from litestar.exceptions import NotFoundException
from litestar.params import FromPath

_FOLDER = Path(__file__).parents[1] / "web"
_MEDIA_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
}

# With Trusted Types required and no policy allowed, the browser itself refuses innerHTML.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'; trusted-types 'none'"
)
_HEADERS = {
    "content-security-policy": _POLICY,
    "x-content-type-options": "nosniff",
    "referrer-policy": "no-referrer",
    "cache-control": "no-cache",
    "vary": "accept-encoding",
}


class _Asset(NamedTuple):
    plain: bytes
    compressed: bytes
    etag: str


@cache
def _paths() -> dict[str, Path]:
    """A request picks from these, so no path of its own ever reaches the file system."""
    files = (path for path in _FOLDER.rglob("*") if path.suffix in _MEDIA_TYPES)
    return {f"/{path.relative_to(_FOLDER).as_posix()}": path for path in files}


@cache
def _asset(path: Path) -> _Asset:
    content = path.read_bytes()
    return _Asset(
        content, gzip.compress(content), f'W/"{hashlib.sha256(content).hexdigest()[:20]}"'
    )


def _respond(request: Request[Any, Any, Any], name: str) -> Response[bytes]:
    path = _paths().get(name)
    if path is None:
        raise NotFoundException
    asset = _asset(path)
    headers = _HEADERS | {"etag": asset.etag}
    if asset.etag in request.headers.get("if-none-match", ""):
        return Response(b"", status_code=304, headers=headers)
    if "gzip" in request.headers.get("accept-encoding", ""):
        content, headers = asset.compressed, headers | {"content-encoding": "gzip"}
    else:
        content = asset.plain
    return Response(content, media_type=_MEDIA_TYPES[path.suffix], headers=headers)


@get("/")
async def _page(request: Request[Any, Any, Any]) -> Response[bytes]:
    return _respond(request, "/index.html")


@get("/web/{name:path}")
async def _file(request: Request[Any, Any, Any], name: FromPath[str]) -> Response[bytes]:
    return _respond(request, name)


def web_client() -> Router:
    return Router("/", route_handlers=[_page, _file])
