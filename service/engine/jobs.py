"""Runs the follow-up jobs that commands leave, on whichever node claims them first."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from msgspec import json

from infra import metrics
from infra.database import Database
from infra.errors import DatabaseAway
from infra.log import jobs
from infra.log.jobs import ClaimedJob, Job

logger = logging.getLogger(__name__)

J = TypeVar("J", bound=Job)

POLL_SECONDS = 0.5
_AT_ONCE = 20
_ATTEMPTS_TO_WARN = 3
"""A job that loses Postgres this often is logged, since one outage cannot explain it."""


class TryLater(Exception):
    """Raised by a handler to have its job run again after that many seconds."""

    def __init__(self, seconds: float) -> None:
        super().__init__(seconds)
        self.seconds = seconds


class JobRunner:
    """Claims the kinds of job that have a handler, and runs up to 20 at once."""

    def __init__(self, database: Database, wanted: asyncio.Event, lease: float = 2) -> None:
        self._database = database
        self._handlers: dict[str, tuple[type[Job], Callable[[Any], Awaitable[object]]]] = {}
        self._lease = lease
        self._backlog = False
        self.wanted = wanted
        self.running: dict[int, asyncio.Task[None]] = {}

    def register(self, type_: type[J], handler: Callable[[J], Awaitable[object]]) -> None:
        self._handlers[type_.kind] = type_, handler

    async def run_now(self, job: Job) -> None:
        """Runs a job's handler at once. The job is not stored, and a failure is the caller's."""
        _, handler = self._handlers[job.kind]
        await handler(job)

    async def run_due(self) -> None:
        if free := _AT_ONCE - len(self.running):
            claimed = await jobs.claim(self._database, list(self._handlers), free, self._lease)
            self._backlog = len(claimed) == free
            for job in claimed:
                if job.id not in self.running:
                    self.running[job.id] = asyncio.create_task(self._run(job))

    async def _run(self, job: ClaimedJob) -> None:
        try:
            await self._attempt(job)
        except DatabaseAway as error:
            if job.attempts >= _ATTEMPTS_TO_WARN:
                metrics.TASK_FAILURES.labels(job.kind).inc()
                logger.warning("The job %s %s keeps failing: %s", job.kind, job.payload, error)
        except Exception:
            metrics.TASK_FAILURES.labels(job.kind).inc()
            logger.exception("The job %s %s failed, and will be retried", job.kind, job.payload)
        finally:
            del self.running[job.id]
            if self._backlog:
                self.wanted.set()

    async def _attempt(self, job: ClaimedJob) -> None:
        type_, handler = self._handlers[job.kind]
        try:
            await handler(json.decode(job.payload, type=type_))
        except TryLater as later:
            await jobs.put_off(self._database, job, later.seconds)
        else:
            await jobs.finish(self._database, job)
