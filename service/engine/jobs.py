"""Runs the follow-up jobs that commands leave, on whichever node claims them first."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping

from infra import jobs
from infra.database import Database
from infra.errors import DatabaseAway

logger = logging.getLogger(__name__)

POLL_SECONDS = 0.5
_AT_ONCE = 20


class Jobs:
    def __init__(
        self, database: Database, handlers: Mapping[str, Callable[[str], Awaitable[object]]]
    ) -> None:
        self._database = database
        self._handlers = handlers

    async def run_due(self) -> None:
        while claimed := await jobs.claim(self._database, list(self._handlers), _AT_ONCE):
            await asyncio.gather(*map(self._run, claimed))

    async def _run(self, job: jobs.Job) -> None:
        try:
            await self._handlers[job.kind](job.subject)
            await jobs.finish(self._database, job)
        except DatabaseAway:
            return
        except Exception:
            logger.exception(
                "The job %s of %s failed, and will be tried again", job.kind, job.subject
            )
