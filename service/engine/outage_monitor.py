"""Writes the shared heartbeat, refuses commands in an outage, and records past outages."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

from domain.instants import SECOND
from infra import metrics
from infra.database import Database
from infra.errors import DatabaseAway
from infra.log import heartbeat
from infra.log.event_log import EventLog
from infra.log.heartbeat import Heartbeat, Outage
from service.engine.clock import Clock, monotonic, system_time

logger = logging.getLogger(__name__)

BEAT_SECONDS = 0.2
_FRESH = 100
"""A beat younger than this is not rewritten, so many processes write no more than two do."""
# A node that has just started, or has lost Postgres, knows that it was away, and only asks whether
# another has served meanwhile. One that is running allows for being busy.
_OVERDUE = 600
_OUTAGE = 2 * SECOND
_SILENCE = 3 * SECOND
_STALL_LASTS = SECOND
"""How long an outage lasts after the last beat of a process that cannot store its moves."""
_CLOCKS_DIFFER = SECOND


class OutageMonitor:
    def __init__(self, database: Database, log: EventLog, clock: Clock) -> None:
        self._database = database
        self._log = log
        self._clock = clock
        self._last_beat = 0
        self._beating_since = 0
        self._failures = 0
        self._stalling = False
        """Whether this process cannot store its moves."""
        self._stalled = False
        """Whether any process cannot store its moves."""
        self._tried = asyncio.Event()
        self.outages = [Outage(0, 0)]
        self.clocks_differ = False
        self.server = ""
        self.on_new_server: list[Callable[[], Awaitable[None]]] = []

    @property
    def serving_since(self) -> int:
        return self.outages[-1].ended

    async def beat(self) -> None:
        try:
            lost_race = False
            while not await self._try_to_beat(lost_race):
                lost_race = True
            self._failures = 0
        except DatabaseAway:
            self._failures += 1
            raise
        finally:
            self._tried.set()
            self._tried.clear()

    def check(self) -> None:
        """Refuses a request at once if Postgres has stopped answering.

        One failure may be a single dropped connection.
        """
        if self._failures > 1 or self._since_beat > _SILENCE:
            raise DatabaseAway("The heartbeat has stopped.")

    async def confirm(self) -> None:
        """Refuses a command in an outage. It waits for an overdue beat, which may reveal one."""
        if self._since_beat >= _OVERDUE:
            last = self._last_beat
            while self._last_beat == last or self._since_beat >= _OUTAGE:
                self.check()
                with suppress(TimeoutError):
                    async with asyncio.timeout((_SILENCE - self._since_beat) / SECOND):
                        await self._tried.wait()
        if self._stalled:
            raise DatabaseAway("Moves cannot be stored.")

    @property
    def _since_beat(self) -> int:
        return self._clock.now() - self._last_beat

    async def _try_to_beat(self, lost_race: bool) -> bool:
        """Reads and writes the heartbeat. Returns False if another process wrote in between.

        After such a lost race the other's beat will do, unless there is an outage to add.
        """
        asked = monotonic()
        found = await heartbeat.read(self._database)
        self._clock.adjust(found, asked)
        self._compare_clocks(found, asked)
        if found.server != self.server:
            self.server = found.server
            for listener in self.on_new_server:
                await listener()

        now, outages, last_beat = self._clock.now(), found.outages, found.last_beat
        was_away = self._failures or not self._last_beat
        if was_away or self._since_beat > _OUTAGE:
            self._beating_since = monotonic()
        if now - last_beat > (_OVERDUE if was_away else _OUTAGE):
            outages = heartbeat.with_outage(outages, Outage(last_beat, now))
        if stalled_for := self._stalled_for():
            outages = heartbeat.with_outage(outages, Outage(now - stalled_for, now + _STALL_LASTS))
        if (now - last_beat >= _FRESH and not lost_race) or outages != found.outages:
            last_beat = max(now, last_beat + 1)
            if not await heartbeat.write(self._database, found.last_beat, last_beat, outages):
                return False
        self._last_beat, self.outages = now, outages
        self._set_stalled(stalled=outages[-1].ended > last_beat)
        return True

    def _stalled_for(self) -> int:
        """Returns how long this process has failed to store moves while its beats got through."""
        failing = round(self._log.failing_seconds * SECOND)
        waiting = round(self._log.waiting_seconds * SECOND)
        if not self._stalling:
            beating = monotonic() - self._beating_since
            failing, waiting = min(failing, beating), min(waiting, beating)
        self._stalling = failing > _OVERDUE or waiting > _OUTAGE
        return max(failing, waiting) if self._stalling else 0

    def _set_stalled(self, stalled: bool) -> None:
        if stalled and not self._stalled:
            logger.warning("Moves cannot be stored, so commands are refused and clocks wait.")
        elif self._stalled and not stalled:
            logger.warning("Moves can be stored again.")
        self._stalled = stalled

    def _compare_clocks(self, found: Heartbeat, asked: int) -> None:
        """Warns if this host's clock, Postgres's and the server's time are not all alike."""
        times = system_time(), found.system_time, self._clock.now()
        spread = max(0, max(times) - min(times) - (monotonic() - asked))
        metrics.CLOCK_SPREAD.set(spread / SECOND)
        if spread > _CLOCKS_DIFFER and not self.clocks_differ:
            logger.warning(
                "Clocks disagree: this host's is %+.1f s from Fero's time, and Postgres's %+.1f s. "
                "Play goes on by Fero's time. Check NTP. "
                "If Fero's time is hours ahead of the true time, see `fero reset-clock --help`.",
                *((other - times[2]) / SECOND for other in times[:2]),
            )
        self.clocks_differ = spread > _CLOCKS_DIFFER
