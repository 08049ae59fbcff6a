"""Replacing a stream's read models, safely beside a server that is writing them too."""

from collections.abc import Callable, Mapping, Sequence

from infra import alarms
from infra.database import Database, Write
from infra.log import Row, lock_read_models, read_rows

_LONG_SECONDS = 3600


async def streams(database: Database, kind: str) -> list[str]:
    """Hops from each stream to the next, so that it reads one index entry for each."""
    async with database.connection() as connection:
        rows = await connection.fetch(
            """WITH RECURSIVE found (stream) AS (
                SELECT min(stream) FROM events WHERE stream > $1
                UNION ALL
                SELECT (SELECT min(stream) FROM events WHERE stream > found.stream)
                FROM found WHERE starts_with(found.stream, $1)
            ) SELECT stream FROM found WHERE starts_with(stream, $1)""",
            f"{kind}_",
            timeout=_LONG_SECONDS,
        )
    return [row[0] for row in rows]


async def remake(
    database: Database,
    stream: str,
    tables: Mapping[str, str],
    project: Callable[[Sequence[Row]], tuple[Sequence[Write], int | None]],
) -> None:
    """`tables` maps each read model to its stream's column. `project` also gives the alarm."""
    async with database.transaction() as connection:
        await lock_read_models(connection, stream)
        rows = await read_rows(connection, stream)
        writes, due = project(rows)
        for table, column in tables.items():
            await connection.execute(f"DELETE FROM {table} WHERE {column} = $1", stream)
        for write in writes:
            await write(connection)
    # Outside the lock: a command takes the alarm's row first and the lock second.
    await alarms.restore(database, stream, rows[-1].seq, due)


async def drop_strays(database: Database, tables: Mapping[str, str]) -> None:
    """Rows that no stream accounts for."""
    async with database.connection() as connection:
        for table, column in tables.items():
            await connection.execute(
                f"""DELETE FROM {table} t
                WHERE NOT EXISTS (SELECT FROM events e WHERE e.stream = t.{column})""",
                timeout=_LONG_SECONDS,
            )
