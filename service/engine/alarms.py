"""Wakes streams when their time comes, on whichever node claims the alarm first."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from domain.instants import SECOND
from infra import metrics
from infra.database import Database
from infra.errors import DatabaseAway
from infra.log import alarms
from infra.log.alarms import NextAlarm
from service.engine import clock
from service.engine.long_work import in_slices

logger = logging.getLogger(__name__)

POLL_SECONDS = 0.2
MOST_AT_ONCE = 300
_STARTED_IN_A_TURN = 4
_EXPECTED_WITHIN = 5 * SECOND
_TICK = 10
"""Expected alarms that are due in the same so many milliseconds share a poll."""

Wake = Callable[[str], Awaitable[tuple[int, int | None]]]
"""Does what is due in a stream. Returns its last `seq`, and the time of its next alarm."""


class Alarms:
    """Wakes a few streams in each pass of the loop. One that is slow holds up no other."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._expected = set[int]()
        self._woken: dict[str, NextAlarm] = {}
        self._backlog = False
        self.waking = set[asyncio.Task[None]]()
        self.wanted = asyncio.Event()

    def expect(self, due: int) -> None:
        """Polls on time for an alarm that is due soon, as a house bot's is."""
        now, tick = clock.now(), due + -due % _TICK
        if due <= now:
            self.wanted.set()
        elif due - now < _EXPECTED_WITHIN and tick not in self._expected:
            self._expected.add(tick)
            asyncio.get_running_loop().call_later((tick + 1 - now) / SECOND, self._ring, tick)

    async def wake_due(self, wake: Wake) -> None:
        """Stores the next alarms of the streams that have been woken, and starts on those due."""
        woken, self._woken = list(self._woken.values()), {}
        if woken:
            await alarms.set_again(self._database, woken)
        free = MOST_AT_ONCE - len(self.waking)
        streams = await alarms.claim(self._database, clock.now(), free) if free else []
        self._backlog = len(streams) == free
        async for some in in_slices(streams, _STARTED_IN_A_TURN):
            for stream in some:
                self.waking.add(task := asyncio.create_task(self._wake(wake, stream)))
                task.add_done_callback(self._make_room)

    def _ring(self, tick: int) -> None:
        self._expected.remove(tick)
        self.wanted.set()

    def _make_room(self, task: asyncio.Task[None]) -> None:
        self.waking.remove(task)
        if self._backlog:
            self.wanted.set()

    async def _wake(self, wake: Wake, stream: str) -> None:
        """Wakes a stream, and notes its next alarm. A failure is retried when the claim lapses."""
        try:
            seq, due = await wake(stream)
        except DatabaseAway:
            return
        except Exception:
            metrics.TASK_FAILURES.labels("alarm").inc()
            logger.exception("The alarm of %s failed", stream)
            return
        self._woken[stream] = NextAlarm(stream, seq, due)
        if due is not None:
            self.expect(due)
