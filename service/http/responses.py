"""Responses other than plain JSON and streams: those with an ETag, and files."""

import hashlib
from typing import Any, TypeVar

from litestar import Litestar, Request, Response
from litestar.response.base import ASGIResponse
from msgspec import json

T = TypeVar("T")

CSV = "text/csv"
RECEIPT = "receipt"
"""A handler's option that gives the OpenAPI document the 204 of `Prefer: return=minimal`."""
WEBHOOKS = "webhooks"
"""A handler's option that gives the OpenAPI document the `data` of each type of delivery."""


class WithETag(Response[T]):
    """A route's `response_class` that answers 304 to a client that has the reply already."""

    def to_asgi_response(
        self, app: Litestar | None, request: Request[Any, Any, Any], **_: Any
    ) -> ASGIResponse:
        body = json.encode(self.content)
        etag = f'"{hashlib.blake2b(body, digest_size=12).hexdigest()}"'
        headers = {"etag": etag, "cache-control": "no-cache"}
        known = request.headers.get("if-none-match", "")
        if etag in known or known == "*":  # a proxy that compresses puts `W/` before the tag
            return ASGIResponse(status_code=304, headers=headers)
        return ASGIResponse(body=body, headers=headers)


def download(name: str, content: bytes) -> Response[Any]:
    """Returns a download. The name is not escaped, so it must never be a user's."""
    return Response(content, headers={"content-disposition": f'attachment; filename="{name}"'})
