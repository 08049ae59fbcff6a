"""Wakes streams when their time comes, on whichever node claims the alarm first."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from domain.instants import SECOND
from infra import metrics
from infra.database import Database
from infra.errors import DatabaseAway
from infra.log import alarms
from service.engine import clock

logger = logging.getLogger(__name__)

POLL_SECONDS = 0.2
_AT_ONCE = 100

Wake = Callable[[str], Awaitable[tuple[int, int | None]]]
"""Does what is due in a stream. Returns its last `seq`, and the time of its next alarm."""


class Alarms:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.wanted = asyncio.Event()

    def expect(self, due: int) -> None:
        """Polls early for an alarm that is due before the next poll, as a house bot's is."""
        delay = (due - clock.now()) / SECOND
        if delay < POLL_SECONDS:
            asyncio.get_running_loop().call_later(delay, self.wanted.set)

    async def wake_due(self, wake: Wake) -> None:
        streams = await alarms.claim(self._database, clock.now(), _AT_ONCE)
        await asyncio.gather(*(self._wake(wake, stream) for stream in streams))
        if len(streams) == _AT_ONCE:
            self.wanted.set()

    async def _wake(self, wake: Wake, stream: str) -> None:
        """Wakes a stream, and sets its next alarm. A failure is retried when the claim lapses."""
        try:
            seq, due = await wake(stream)
            await alarms.set_again(self._database, stream, seq, due)
        except DatabaseAway:
            return
        except Exception:
            metrics.TASK_FAILURES.labels("alarm").inc()
            logger.exception("The alarm of %s failed", stream)
            return
        if due is not None:
            self.expect(due)
