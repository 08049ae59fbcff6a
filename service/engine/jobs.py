"""Runs the follow-up jobs that commands leave, on whichever node claims them first."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping

from infra import metrics
from infra.database import Database
from infra.errors import DatabaseAway
from infra.log import jobs

logger = logging.getLogger(__name__)

POLL_SECONDS = 0.5
_AT_ONCE = 20
_ATTEMPTS_TO_WARN = 3
"""Postgres answered the claim of each, so this is more than one outage."""


class TryLater(Exception):
    def __init__(self, seconds: float) -> None:
        super().__init__(seconds)
        self.seconds = seconds


class Jobs:
    """A slow job holds up no other, until all the places are taken."""

    def __init__(
        self,
        database: Database,
        handlers: Mapping[str, Callable[[str], Awaitable[object]]],
        wanted: asyncio.Event,
        lease: float = 2,
    ) -> None:
        self._database = database
        self._handlers = handlers
        self._lease = lease
        self._backlog = False
        self.wanted = wanted
        self.running: dict[int, asyncio.Task[None]] = {}

    async def run_due(self) -> None:
        if room := _AT_ONCE - len(self.running):
            claimed = await jobs.claim(self._database, list(self._handlers), room, self._lease)
            self._backlog = len(claimed) == room
            for job in claimed:
                if job.id not in self.running:
                    self.running[job.id] = asyncio.create_task(self._run(job))

    async def _run(self, job: jobs.Job) -> None:
        try:
            await self._attempt(job)
        except DatabaseAway as error:
            if job.attempts >= _ATTEMPTS_TO_WARN:
                metrics.TASK_FAILURES.labels(job.kind).inc()
                logger.warning("The job %s of %s keeps failing: %s", job.kind, job.subject, error)
        except Exception:
            metrics.TASK_FAILURES.labels(job.kind).inc()
            logger.exception("The job %s of %s failed, and will be retried", job.kind, job.subject)
        finally:
            del self.running[job.id]
            if self._backlog:
                self.wanted.set()

    async def _attempt(self, job: jobs.Job) -> None:
        try:
            await self._handlers[job.kind](job.subject)
        except TryLater as later:
            await jobs.put_off(self._database, job, later.seconds)
        else:
            await jobs.finish(self._database, job)
