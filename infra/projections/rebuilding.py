"""Replaces a stream's read models from its events. It is safe while a server writes them too."""

from collections.abc import Callable, Mapping, Sequence

from infra.database import Connection, Database, Write
from infra.log import alarms
from infra.log.event_log import lock_read_models
from infra.log.rows import COLUMNS, Row, unpacked

Projection = Callable[[Sequence[Row]], tuple[Sequence[Write], int | None]]
"""Takes a stream's rows, and returns the writes of its read models and its alarm's time."""

LONG_SECONDS = 3600


async def streams(database: Database, kind: str) -> list[str]:
    """Returns the ids of all streams of a kind, reading only one index entry for each."""
    async with database.connection() as connection:
        rows = await connection.fetch(
            """WITH RECURSIVE found (stream) AS (
                SELECT min(stream) FROM events WHERE stream > $1
                UNION ALL
                SELECT (SELECT min(stream) FROM events WHERE stream > found.stream)
                FROM found WHERE starts_with(found.stream, $1)
            ) SELECT stream FROM found WHERE starts_with(stream, $1)""",
            f"{kind}_",
            timeout=LONG_SECONDS,
        )
    return [row[0] for row in rows]


async def read_streams(connection: Connection, streams: Sequence[str]) -> dict[str, list[Row]]:
    found: dict[str, list[Row]] = {stream: [] for stream in streams}
    query = f"SELECT {COLUMNS}, stream FROM events WHERE stream = ANY($1) ORDER BY stream, seq"
    records = await connection.fetch(query, streams)
    for record, row in zip(records, await unpacked(records), strict=True):
        found[record[-1]].append(row)
    return found


async def rebuild(
    database: Database, streams: Sequence[str], tables: Mapping[str, str], project: Projection
) -> None:
    """Replaces the streams' read models in one transaction, and then restores their alarms.

    `tables` maps each read model to the column that names its stream. Pass several streams only if
    their writes lock no other stream.
    """
    async with database.transaction() as connection:
        for stream in sorted(streams):
            await lock_read_models(connection, stream)
        stored = await read_streams(connection, streams)
        for table, column in tables.items():
            await connection.execute(f"DELETE FROM {table} WHERE {column} = ANY($1)", streams)
        dues = {}
        for stream, rows in stored.items():
            writes, dues[stream] = project(rows)
            for write in writes:
                await write(connection)
    # After the lock is released, or it could deadlock with a command, which locks the alarm first.
    query = "SELECT stream FROM alarms WHERE stream = ANY($1)"
    armed = {row[0] for row in await database.fetch(query, streams)}
    for stream, due in dues.items():
        if due is not None or stream in armed:
            await alarms.restore(database, stream, stored[stream][-1].seq, due)


async def drop_strays(database: Database, tables: Mapping[str, str]) -> None:
    """Deletes the rows that name a stream with no events."""
    async with database.connection() as connection:
        for table, column in tables.items():
            await connection.execute(
                f"""DELETE FROM {table} t
                WHERE NOT EXISTS (SELECT FROM events e WHERE e.stream = t.{column})""",
                timeout=LONG_SECONDS,
            )


async def drop_stray_alarms(database: Database, but: Sequence[str]) -> None:
    """Deletes the alarms that no event has set, except those of the streams given."""
    await database.fetch(
        """DELETE FROM alarms a WHERE stream <> ALL($1)
        AND NOT EXISTS (SELECT FROM events e WHERE (e.stream, e.seq) = (a.stream, a.seq))""",
        but,
    )
