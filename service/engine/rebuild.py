"""Remakes read models and alarms from the log."""

from collections.abc import Sequence
from functools import partial

from infra import alarms, rebuilding
from infra.database import Database, Write
from infra.log import Row
from service.engine.aggregate import Aggregate, Change, Event, State


async def rebuild(database: Database, aggregate: Aggregate[State, Event], stream: str) -> None:
    def project(rows: Sequence[Row]) -> Sequence[Write]:
        events = [aggregate.decode(row.body) for row in rows]
        state = aggregate.fold(events, None)
        writes = list(aggregate.read_models(Change(None, state, events, rows[-1])))
        if aggregate.alarm(state) is not None:
            writes.append(partial(alarms.ring_now, stream))
        return writes

    await rebuilding.remake(database, stream, aggregate.tables, project)
