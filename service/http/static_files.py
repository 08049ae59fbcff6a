"""Litestar's static files, with what they lack: gzip, 304s, and a 404 for every unknown name."""

import mimetypes
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from litestar import Router
from litestar.config.compression import CompressionConfig
from litestar.datastructures import Headers, MutableScopeHeaders
from litestar.file_system import BaseLocalFileSystem
from litestar.middleware import ASGIMiddleware, DefineMiddleware
from litestar.middleware.compression import CompressionMiddleware
from litestar.static_files import create_static_files_router
from litestar.types import ASGIApp, FileInfo, Message, Middleware, PathType, Receive, Scope, Send

# Some systems call a script text/plain, and a browser refuses to run that as a module.
mimetypes.add_type("text/javascript", ".js")

# Each response is compressed on the event loop. Higher levels take far longer to save little.
gzipped = DefineMiddleware(
    CompressionMiddleware, config=CompressionConfig("gzip", gzip_compress_level=6)
)


def static_files(
    path: str, folder: Path, patterns: Iterable[str], gzip: bool = True, max_age: int = 0
) -> Router:
    """Serves, under `path`, the files of `folder` that match one of the glob patterns.

    Turn `gzip` off for a large file: a megabyte would hold moves up for 20 ms. With `max_age`,
    clients may keep a file for that many seconds without asking again.
    """
    folder = folder.resolve()
    files = _ListedFiles(file for pattern in patterns for file in folder.glob(pattern))
    middleware = compress_and_revalidate(max_age) if gzip else [_Revalidation(max_age)]
    return create_static_files_router(
        path, [folder], file_system=files, name=path, middleware=middleware
    )


def compress_and_revalidate(max_age: int = 0) -> list[Middleware]:
    """Returns the middleware that gzips a response, or answers 304 if the client has its ETag."""
    return [gzipped, _Revalidation(max_age)]


class _ListedFiles(BaseLocalFileSystem):
    """Finds only the given files. Litestar would give a 500 for a name that the OS refuses."""

    def __init__(self, files: Iterable[Path]) -> None:
        self._files = frozenset(files)

    async def info(self, path: PathType, **kwargs: Any) -> FileInfo:
        if Path(path) not in self._files:
            raise FileNotFoundError(path)
        return await super().info(path, **kwargs)


class SetHeaders(ASGIMiddleware):
    """Sets headers on every response. A router's `response_headers` do not reach static files."""

    def __init__(self, headers: Mapping[str, str]) -> None:
        self._headers = headers

    async def handle(self, scope: Scope, receive: Receive, send: Send, next_app: ASGIApp) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableScopeHeaders(message).update(self._headers)
            await send(message)

        await next_app(scope, receive, send_with_headers)


class _Revalidation(ASGIMiddleware):
    """Says when clients must ask again, and answers 304 if If-None-Match has the ETag."""

    def __init__(self, max_age: int) -> None:
        self._caching = f"public, max-age={max_age}" if max_age else "no-cache"

    async def handle(self, scope: Scope, receive: Receive, send: Send, next_app: ASGIApp) -> None:
        known = Headers.from_scope(scope).get("if-none-match", "")
        unchanged = False

        async def send_unless_known(message: Message) -> None:
            nonlocal unchanged
            if message["type"] == "http.response.start":
                headers = MutableScopeHeaders(message)
                headers["cache-control"] = self._caching if "etag" in headers else "no-cache"
                if etag := headers.get("etag"):
                    headers["etag"] = f"W/{etag}"  # weak, as it also stands for the gzipped body
                    unchanged = etag in known
                if unchanged:
                    message["status"] = 304
                    del headers["content-length"]
                    headers.extend_header_value("vary", "Accept-Encoding")  # as its 200 had
            elif unchanged and message["type"] == "http.response.body":
                if message.get("more_body"):
                    return
                message["body"] = b""
            await send(message)

        await next_app(scope, receive, send_unless_known)
