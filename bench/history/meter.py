"""Measures work by the clock, and by the buffers that Postgres reads, which noise cannot move."""

import time
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import NamedTuple

import asyncpg

from infra.database import Database

OWN_DATABASE = "meter"
"""So that Fero's database, and a backup of it, holds nothing of the benchmark's."""


class Reading(NamedTuple):
    ms: float
    buffers: int


class Label(NamedTuple):
    group: str
    name: str


async def install(url: str) -> None:
    """It takes effect at the next start."""
    connection = await asyncpg.connect(url)
    await connection.execute("ALTER SYSTEM SET shared_preload_libraries = pg_stat_statements")
    await connection.execute(f"CREATE DATABASE {OWN_DATABASE}")
    await connection.close()
    connection = await asyncpg.connect(url, database=OWN_DATABASE)
    await connection.execute("CREATE EXTENSION pg_stat_statements")
    await connection.close()


class Meter:
    def __init__(self, own_database: Database) -> None:
        self._database = own_database
        self.readings = defaultdict[Label, list[Reading]](list)

    @asynccontextmanager
    async def measuring(self, group: str, name: str) -> AsyncIterator[None]:
        buffers, started = await self._buffers(), time.perf_counter()
        yield
        ms = 1000 * (time.perf_counter() - started)
        self.readings[Label(group, name)].append(Reading(ms, await self._buffers() - buffers))

    async def _buffers(self) -> int:
        query = "SELECT sum(shared_blks_hit + shared_blks_read) FROM pg_stat_statements(false)"
        return int((await self._database.fetch(query))[0][0] or 0)
