"""Serves files, and replies that are as fixed. Litestar's would be gzipped for each request."""

import mimetypes
from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from litestar import Request, get
from litestar.datastructures import MutableScopeHeaders
from litestar.exceptions import NotFoundException
from litestar.handlers import HTTPRouteHandler
from litestar.middleware import ASGIMiddleware
from litestar.params import FromPath
from litestar.types import ASGIApp, Message, Receive, Scope, Send

from service.engine.long_work import off_loop
from service.http.prepared import Prepared, Revalidated, SharedReplies

# Some systems call a script text/plain, and a browser refuses to run that as a module.
mimetypes.add_type("text/javascript", ".js")

Read = Callable[[Path], bytes]
"""Returns what is served of a file."""

_FIXED = "fixed_replies"
"""The key in the app's state of the replies that `fixed` keeps."""
_KEPT_MEGABYTES = 16


async def fixed(
    request: Request[Any, Any, Any],
    key: Hashable,
    make: Callable[[], bytes],
    version: Hashable = None,
) -> Prepared:
    """Returns the body that the key stands for. It is made when it is first asked for."""
    state = request.app.state
    if _FIXED not in state:
        state[_FIXED] = SharedReplies(_KEPT_MEGABYTES)
    replies: SharedReplies = state[_FIXED]
    return await replies.get(key, partial(off_loop, make), version)


async def file_response(
    request: Request[Any, Any, Any], file: Path, max_age: int = 0, read: Read = Path.read_bytes
) -> Revalidated[bytes]:
    """Returns a file. With `max_age`, clients may keep it for that many seconds without asking."""
    prepared = await fixed(request, file, partial(read, file), edited_at(file))
    headers = {"cache-control": f"public, max-age={max_age}"} if max_age else {}
    return Revalidated(prepared, mimetypes.types_map[file.suffix], headers)


def edited_at(file: Path) -> int:
    """Returns a file's version, by which an edit shows without a restart."""
    return file.stat().st_mtime_ns


def static_files(
    path: str, folder: Path, patterns: Iterable[str], max_age: int = 0, read: Read = Path.read_bytes
) -> HTTPRouteHandler:
    """Serves, under `path`, the files of `folder` that match one of the glob patterns."""
    listed = (file for pattern in patterns for file in folder.glob(pattern))
    files = {f"/{file.relative_to(folder).as_posix()}": file for file in listed}

    @get(f"{path}/{{file_path:path}}", name=path, include_in_schema=False)
    async def get_file(
        request: Request[Any, Any, Any], file_path: FromPath[str]
    ) -> Revalidated[bytes]:
        if file_path not in files:
            raise NotFoundException
        return await file_response(request, files[file_path], max_age, read)

    return get_file


class SetHeaders(ASGIMiddleware):
    """Sets headers on every response, whatever its class."""

    def __init__(self, headers: Mapping[str, str]) -> None:
        self._headers = headers

    async def handle(self, scope: Scope, receive: Receive, send: Send, next_app: ASGIApp) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableScopeHeaders(message).update(self._headers)
            await send(message)

        await next_app(scope, receive, send_with_headers)
