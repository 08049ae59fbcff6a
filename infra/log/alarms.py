"""One "look at this stream at time T" row per stream, never later than its true deadline.

The log writes it when a deadline moves earlier. One that moves later costs no write: the
alarm rings early, and is set again.
"""

from infra.database import Database

_LEASE = 2000
"""A claimed alarm rings again after this long, in case its node has died."""


async def claim(database: Database, now: int, most: int) -> list[str]:
    rows = await database.fetch(
        """UPDATE alarms SET due = $2 WHERE stream = ANY(ARRAY(
            SELECT stream FROM alarms WHERE due <= $1 ORDER BY due LIMIT $3 FOR UPDATE SKIP LOCKED
        )) RETURNING stream""",
        now,
        now + _LEASE,
        most,
    )
    return [row[0] for row in rows]


async def set_again(database: Database, stream: str, seq: int, due: int | None) -> None:
    """`due` was worked out at `seq`, so it must not replace what a later event has set."""
    if due is None:
        await database.fetch("DELETE FROM alarms WHERE stream = $1 AND seq <= $2", stream, seq)
    else:
        await database.fetch(
            "UPDATE alarms SET seq = $2, due = $3 WHERE stream = $1 AND seq <= $2", stream, seq, due
        )


async def restore(database: Database, stream: str, seq: int, due: int | None) -> None:
    """The stream may have moved on since `seq`, so an alarm is only ever brought forward."""
    if due is None:
        await set_again(database, stream, seq, None)
    else:
        await database.fetch(
            """INSERT INTO alarms VALUES ($1, $2, $3)
            ON CONFLICT (stream) DO UPDATE SET due = least(alarms.due, $3)""",
            stream,
            seq,
            due,
        )
