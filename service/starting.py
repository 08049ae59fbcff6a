"""A worker that starts while Postgres is away says so once, and waits for it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from infra.errors import DatabaseAway

logger = logging.getLogger(__name__)

App = Callable[[Any, Any, Any], Awaitable[None]]
_Receive = Callable[[], Awaitable[dict[str, Any]]]
_Send = Callable[[dict[str, Any]], Awaitable[None]]

_RETRY_SECONDS = 0.25


def patient(create: Callable[[], App]) -> App:
    app = create()

    def serve(scope: dict[str, Any], receive: _Receive, send: _Send) -> Awaitable[None]:
        if scope["type"] == "lifespan":
            return _lifespan(app, scope, receive, send)
        return app(scope, receive, send)

    return serve


async def _lifespan(app: App, scope: dict[str, Any], receive: _Receive, send: _Send) -> None:
    startup, waiting = await receive(), False
    unread = [startup]

    async def receive_again() -> dict[str, Any]:
        return unread.pop() if unread else await receive()

    async def send_success(message: dict[str, Any]) -> None:
        """A failure is raised as well, and logged from there without its message."""
        if not message["type"].endswith(".failed"):
            await send(message)

    with suppress(asyncio.CancelledError):  # stopped while it waited
        while True:
            try:
                return await app(scope, receive_again, send_success)
            except* DatabaseAway:
                if not waiting:
                    logger.warning("Postgres is away or read-only, so this worker waits to start.")
                waiting = True
            unread.append(startup)
            await asyncio.sleep(_RETRY_SECONDS)
