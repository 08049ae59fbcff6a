"""Work that a process repeats for as long as it serves."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import NoReturn

from infra.errors import DatabaseAway

logger = logging.getLogger(__name__)


async def repeat(
    chore: Callable[[], Awaitable[object]], seconds: float, sooner: asyncio.Event | None = None
) -> NoReturn:
    sooner = sooner or asyncio.Event()
    away = False
    while True:
        sooner.clear()
        try:
            await chore()
            away = False
        except DatabaseAway as error:
            if not away:
                logger.warning("Postgres is away: %s", error)
            away = True
        except Exception:
            logger.exception("A background task failed, and will be tried again")
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await sooner.wait()
