"""Whether this node can serve now, and when none could."""

import asyncio
from contextlib import suppress

from domain.instants import SECOND
from infra.database import Database
from infra.errors import DatabaseAway
from infra.streams import heartbeat
from service.engine import clock

BEAT_SECONDS = 0.2

# A node that has just started, or has lost Postgres, knows that it was away, and only asks whether
# another has served meanwhile. One that is running allows for being busy.
_OVERDUE = 600
_OUTAGE = 2 * SECOND
_SILENCE = 3 * SECOND


class Pulse:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._last_beat = 0
        self._failures = 0
        self._tried = asyncio.Event()
        self.outages = [heartbeat.Outage(0, 0)]

    @property
    def serving_since(self) -> int:
        return self.outages[-1].ended

    async def beat(self) -> None:
        was_away = self._failures or not self._last_beat
        try:
            if was_away:
                await self._database.ping()  # an outage ends with an answer, not with the question
            now, gap = clock.now(), _OVERDUE if was_away else _OUTAGE
            self.outages = await heartbeat.beat(self._database, now, gap)
            self._last_beat, self._failures = now, 0
        except DatabaseAway:
            self._failures += 1
            raise
        finally:
            self._tried.set()
            self._tried.clear()

    @property
    def _is_steady(self) -> bool:
        """If not, `outages` may be out of date."""
        return clock.now() - self._last_beat < _OUTAGE

    def check(self) -> None:
        """Spares a request the wait for a database that has stopped answering.

        One failure may be a single dropped connection.
        """
        if self._failures > 1 or clock.now() - self._last_beat > _SILENCE:
            raise DatabaseAway("The heartbeat has stopped.")

    async def confirm(self) -> None:
        """Waits for a beat that is overdue, so that nothing is decided in an unnoticed outage."""
        last = self._last_beat
        if clock.now() - last < _OVERDUE:
            return
        while self._last_beat == last or not self._is_steady:
            self.check()
            with suppress(TimeoutError):
                async with asyncio.timeout((self._last_beat + _SILENCE - clock.now()) / SECOND):
                    await self._tried.wait()
