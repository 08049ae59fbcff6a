"""Remakes read models and alarms from the log."""

from collections.abc import Sequence

from infra import rebuilding
from infra.database import Database, Write
from infra.log import Row
from service.engine.aggregate import Aggregate, Event, State


async def rebuild(database: Database, aggregate: Aggregate[State, Event], stream: str) -> None:
    def project(rows: Sequence[Row]) -> tuple[Sequence[Write], int | None]:
        state = aggregate.fold([aggregate.decode(row.body) for row in rows], None)
        return aggregate.read_models(None, state), aggregate.alarm(state)

    await rebuilding.remake(database, stream, aggregate.tables, project)
