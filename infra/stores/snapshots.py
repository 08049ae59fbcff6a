"""Streams' stored states. They are hints, which may be deleted at any time."""

from collections.abc import Sequence
from typing import NamedTuple

from infra.database import Database


class Snapshot(NamedTuple):
    seq: int
    hash: bytes
    tag: bytes
    """Shows who made it, and that it is whole."""
    parts: Sequence[bytes]


async def read(database: Database, stream: str, before: int) -> Snapshot | None:
    """Returns the stream's snapshot, if it is from before that `seq`."""
    rows = await database.fetch(
        """SELECT seq, hash, tag, body FROM snapshots JOIN snapshot_parts USING (stream)
        WHERE stream = $1 AND seq < $2 ORDER BY number""",
        *(stream, before),
    )
    parts = [row["body"] for row in rows]
    return Snapshot(rows[0]["seq"], rows[0]["hash"], rows[0]["tag"], parts) if rows else None


async def save(database: Database, stream: str, snapshot: Snapshot) -> None:
    """Replaces the stream's snapshot. Its row's lock keeps two processes' parts from mixing."""
    async with database.transaction() as connection:
        await connection.execute(
            """INSERT INTO snapshots VALUES ($1, $2, $3, $4)
            ON CONFLICT (stream) DO UPDATE SET seq = $2, hash = $3, tag = $4""",
            *(stream, snapshot.seq, snapshot.hash, snapshot.tag),
        )
        await connection.execute("DELETE FROM snapshot_parts WHERE stream = $1", stream)
        for number, body in enumerate(snapshot.parts):
            query = "INSERT INTO snapshot_parts VALUES ($1, $2, $3)"
            await connection.execute(query, stream, number, body)


async def delete_all(database: Database) -> None:
    await database.fetch("DELETE FROM snapshots")
