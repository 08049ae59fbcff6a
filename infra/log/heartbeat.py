"""The heartbeat: one row that every serving node updates with the time. A gap is an outage."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from infra.database import SERVER, Database

REMEMBERED = 50
"""How many outages the row keeps."""


class Outage(NamedTuple):
    """A time in which moves could not be stored. While it lasts, `ended` is in the future."""

    began: int
    ended: int


class Heartbeat(NamedTuple):
    last_beat: int
    outages: list[Outage]
    """The latest outages, oldest first. The first `began` at 0: nothing earlier is known."""
    age: int
    """How long ago the last beat was, by Postgres's clock."""
    system_time: int
    """What Postgres's clock says now."""
    server: str


async def read(database: Database) -> Heartbeat:
    [(last_beat, stored, age, system_time, server)] = await database.fetch(
        f"""SELECT last_beat, edges, system_time() - system_time, system_time(), {SERVER}
        FROM heartbeat WHERE only_row"""
    )
    edges = [0, *stored]
    outages = list(map(Outage, edges[::2], edges[1::2]))
    return Heartbeat(last_beat, outages, age, system_time, server)


async def write(database: Database, after: int, now: int, outages: Sequence[Outage]) -> bool:
    """Replaces the beat at `after`. Returns False if another process has done so first."""
    return bool(
        await database.fetch(
            """UPDATE heartbeat SET last_beat = $2, edges = $3, system_time = system_time()
            WHERE only_row AND last_beat = $1 RETURNING true""",
            after,
            now,
            list(chain(*outages))[1:],
        )
    )


def with_outage(outages: Sequence[Outage], new: Outage) -> list[Outage]:
    """Adds an outage, merged with any that it overlaps, and drops the oldest past the limit."""
    earlier = [outage for outage in outages if outage.ended < new.began]
    overlapping = [*outages[len(earlier) :], new]
    merged = Outage(min(o.began for o in overlapping), max(o.ended for o in overlapping))
    oldest, *later = [*earlier, merged][-REMEMBERED:]
    return [Outage(0, oldest.ended), *later]
