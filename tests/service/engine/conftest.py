"""A real Postgres, with clocks that the test moves."""

from types import SimpleNamespace

import pytest

from domain.instants import SECOND
from infra.database import open_database
from infra.errors import DatabaseAway
from infra.schema import migrate
from service.engine import clock, outage_monitor
from tests.domain.table import START


class World:
    """Stands between monitors and Postgres, which can be made to fail or to take its time."""

    def __init__(self, database):
        self._database = database
        self.now = START
        """The true time, which monotonic clocks follow."""
        self.postgres_ahead = self.host_ahead = 0
        self.down = False
        self.next_write_takes = self.next_read_takes = 0

    def start(self):
        """A process's monitor. Its `clock` and its `log` are the test's to read and to set."""
        own, log = clock.Clock(), SimpleNamespace(failing_seconds=0, waiting_seconds=0)
        started = outage_monitor.OutageMonitor(self, log, own)
        started.clock, started.log = own, log
        return started

    async def fetch(self, query, *arguments):
        if self.down:
            raise DatabaseAway
        delay = "next_write_takes" if query.startswith("UPDATE") else "next_read_takes"
        self.now += getattr(self, delay)
        setattr(self, delay, 0)
        async with self._database.connection() as connection:
            time = str(self.now + self.postgres_ahead)
            await connection.execute("SELECT set_config('test.time', $1, false)", time)
            return await connection.fetch(query, *arguments)

    async def beat(self, *monitors, after):
        self.now += after
        for one in monitors:
            await one.beat()

    async def fail(self, one, times):
        self.down = True
        for _ in range(times):
            with pytest.raises(DatabaseAway):
                await self.beat(one, after=200)
        self.down = False

    async def serve(self, *monitors, seconds):
        for _ in range(seconds):
            await self.beat(*monitors, after=SECOND)


@pytest.fixture
async def world(database_url, monkeypatch):
    await migrate(database_url)
    async with open_database(database_url) as database:
        await database.fetch(
            """CREATE OR REPLACE FUNCTION system_time() RETURNS bigint LANGUAGE sql STABLE
            RETURN current_setting('test.time')::bigint"""
        )
        world = World(database)
        time = SimpleNamespace(time_ns=lambda: (world.now + world.host_ahead) * 10**6)
        monkeypatch.setattr(clock, "time", time)
        monkeypatch.setattr(clock, "_nanoseconds", lambda: (world.now - START) * 10**6)
        yield world


@pytest.fixture(name="outage_monitor")
async def serving_monitor(world):
    """The monitor of a node that has served for a minute."""
    started = world.start()
    await started.beat()
    await world.serve(started, seconds=60)
    return started
