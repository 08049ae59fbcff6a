"""Runs a process's background tasks, and starts again any that fails."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from contextvars import Context
from typing import NoReturn

from infra import metrics
from infra.errors import DatabaseAway

logger = logging.getLogger(__name__)

_SHOWN_SECONDS = 10
"""A task is listed as `failing` for this long after its next run was due."""


class PeriodicTasks:
    def __init__(self) -> None:
        self._failing_until: dict[str, float] = {}
        self.tasks: list[asyncio.Task[None]] = []

    @property
    def failing(self) -> list[str]:
        """The names of the tasks that have failed lately, other than for want of Postgres."""
        return [name for name, until in self._failing_until.items() if time.monotonic() < until]

    def start(
        self,
        name: str,
        work: Callable[[], Awaitable[object]],
        seconds: float = 0.2,
        sooner: asyncio.Event | None = None,
    ) -> None:
        """Runs `work` for ever, pausing between runs for `seconds` or until `sooner` is set."""
        repeating = self._repeat(name, work, seconds, sooner or asyncio.Event())
        self.tasks.append(asyncio.create_task(repeating, name=name, context=Context()))

    async def _repeat(
        self,
        name: str,
        work: Callable[[], Awaitable[object]],
        seconds: float,
        sooner: asyncio.Event,
    ) -> NoReturn:
        task, away = asyncio.current_task(), False
        assert task is not None
        while True:
            sooner.clear()
            try:
                await work()
                away = False
            except DatabaseAway as error:
                if not away:
                    logger.warning("The task %s waits for Postgres: %s", name, error)
                away = True
            except (Exception, asyncio.CancelledError):
                if task.cancelling():  # otherwise it was only something that the work awaited
                    raise
                logger.exception("The task %s failed, and will be run again", name)
                metrics.TASK_FAILURES.labels(name).inc()
                self._failing_until[name] = time.monotonic() + seconds + _SHOWN_SECONDS
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    await sooner.wait()
