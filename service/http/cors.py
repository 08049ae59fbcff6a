"""Any origin may call the API. That is safe because no cookie ever stands for a player."""

from litestar.types import Receive, Scope, Send

HEADERS = [
    ("access-control-allow-origin", "*"),
    ("access-control-expose-headers", "*"),
]
"""The server adds these to every response, so that a page can read errors too."""

_PREFLIGHT = [
    (b"access-control-allow-methods", b"GET, POST, PUT, PATCH, DELETE"),
    (
        b"access-control-allow-headers",
        b"authorization, content-type, idempotency-key, if-none-match, last-event-id, *",
    ),
    (b"access-control-max-age", b"86400"),
]


async def preflight(scope: Scope, receive: Receive, send: Send) -> None:
    await send({"type": "http.response.start", "status": 204, "headers": _PREFLIGHT})
    await send({"type": "http.response.body", "body": b"", "more_body": False})
