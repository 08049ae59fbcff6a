"""The `alarms` table: for each stream with a deadline, when to check it next.

An alarm is never later than the true deadline. The log writes it when a deadline moves earlier. A
deadline that moves later costs no write: the alarm comes due early, and is set again.
"""

from infra.database import Database

_LEASE = 2000
"""A claimed alarm is due again after this many milliseconds, in case its node has died."""


async def claim(database: Database, now: int, most: int) -> list[str]:
    """Returns up to `most` streams whose alarms are due, and leases them to the caller."""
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
    """Moves an alarm, or with None deletes it, unless an event after `seq` has set it."""
    if due is None:
        await database.fetch("DELETE FROM alarms WHERE stream = $1 AND seq <= $2", stream, seq)
    else:
        await database.fetch(
            "UPDATE alarms SET seq = $2, due = $3 WHERE stream = $1 AND seq <= $2", stream, seq, due
        )


async def restore(database: Database, stream: str, seq: int, due: int | None) -> None:
    """Sets an alarm during a rebuild.

    The stream may have moved on since `seq`, so an existing alarm is never moved later.
    """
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
