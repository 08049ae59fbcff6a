"""Remakes read models and alarms from the log."""

from collections.abc import Sequence
from typing import Any

from infra.database import Database, Write
from infra.log.event_log import Row
from infra.log.jobs import Job
from infra.projections import rebuilding
from service.engine.aggregate import Aggregate, Change, Event, State


class RebuildStream(Job, frozen=True):
    """Remake one stream's read models. Migrations leave this job."""

    kind = "rebuild"
    stream: str


async def rebuild(
    database: Database, aggregate: Aggregate[State, Event, Any], *streams: str
) -> None:
    def project(rows: Sequence[Row]) -> tuple[Sequence[Write], int | None]:
        events = [aggregate.decode(row.body) for row in rows]
        state = aggregate.fold(events, None)
        return aggregate.read_models(Change(None, state, events)), aggregate.alarm(state, 0)

    await rebuilding.rebuild(database, streams, aggregate.tables, project)
