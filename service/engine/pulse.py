"""Whether this node can serve now, and when last none could."""

from domain.instants import SECOND
from infra import heartbeat
from infra.database import Database
from infra.errors import DatabaseAway
from service.engine import clock

BEAT_SECONDS = 0.2

# A node that has just started knows that it was away, and only asks whether another has served
# meanwhile. One that is running allows for being busy.
_OUTAGE_AT_START = 600
_OUTAGE = 2 * SECOND
_SILENCE = 3 * SECOND


class Pulse:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._last_beat = 0
        self._failures = 0
        self.outage = heartbeat.Outage(0, 0)

    async def beat(self) -> None:
        now = clock.now()
        try:
            gap = _OUTAGE if self._last_beat else _OUTAGE_AT_START
            self.outage = await heartbeat.beat(self._database, now, gap)
        except DatabaseAway:
            self._failures += 1
            raise
        self._last_beat, self._failures = now, 0

    @property
    def is_steady(self) -> bool:
        """If so, `outage` is up to date."""
        return clock.now() - self._last_beat < _OUTAGE

    def check(self) -> None:
        """Spares a request the wait for a database that has stopped answering.

        One failure may be a single dropped connection.
        """
        if self._failures > 1 or clock.now() - self._last_beat > _SILENCE:
            raise DatabaseAway("The heartbeat has stopped.")
