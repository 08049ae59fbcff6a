"""Gives a stream a long past at once, which would take minutes to play over HTTP."""

import asyncio
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from domain.chain import canonical, link
from infra.database import open_database
from infra.embedded import running_urls
from infra.log.event_log import Append, EventLog, Row
from service.engine.aggregate import Aggregate, Event, State


async def extend(
    data: Path,
    aggregate: Aggregate[State, Event, Any],
    stream: str,
    continuation: Callable[[State], Sequence[Event]],
) -> State:
    """Appends events behind the running server's back, with no read models. Returns the state."""
    urls = running_urls(data)
    assert urls is not None
    async with open_database(urls.database) as database:
        log = EventLog(database)
        stored = await log.read(stream)
        state = aggregate.fold([aggregate.decode(row.body) for row in stored], None)
        events, rows = continuation(state), [stored[-1]]
        for body in map(canonical, events):
            hash_ = link(aggregate.chain_key(state), rows[-1].hash, body)
            rows.append(Row(rows[-1].seq + 1, hash_, body))
        committing = asyncio.create_task(log.run())
        try:
            if not await log.append(Append(stream, rows[0].hash, rows[1:])):
                raise RuntimeError(f"{stream} moved on meanwhile.")
        finally:
            committing.cancel()
    return aggregate.fold(events, state)
