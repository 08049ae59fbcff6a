"""The `alarms` table: for each stream with a deadline, when to check it next.

An alarm is never later than the true deadline. The log writes it when a deadline moves earlier. A
deadline that moves later costs no write: the alarm comes due early, and is set again.
"""

from collections.abc import Sequence
from typing import NamedTuple

from infra.database import Database

_LEASE = 2000
"""A claimed alarm is due again after this many milliseconds, in case its node has died."""


class NextAlarm(NamedTuple):
    stream: str
    seq: int
    due: int | None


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


async def set_again(database: Database, alarms: Sequence[NextAlarm]) -> None:
    """Moves or deletes each stream's alarm, unless an event after its `seq` has set it.

    One that is locked is being set by a later event, and waiting for it could deadlock. One
    whose `seq` a failover has lost is left as it is.
    """
    await database.fetch(
        """WITH held AS (
            SELECT new.* FROM unnest($1::text[], $2::int[], $3::bigint[]) AS new (stream, seq, due),
            LATERAL (
                SELECT FROM alarms WHERE stream = new.stream AND seq <= new.seq
                AND (SELECT true FROM events WHERE stream = new.stream AND seq = new.seq)
                FOR UPDATE SKIP LOCKED
            ) AS locked
        ), deleted AS (
            DELETE FROM alarms WHERE stream = ANY(ARRAY(SELECT stream FROM held WHERE due IS NULL))
        )
        UPDATE alarms SET seq = held.seq, due = held.due FROM held
        WHERE alarms.stream = held.stream AND held.due IS NOT NULL
            AND alarms.stream = ANY($1)""",
        *zip(*alarms, strict=True),
    )


async def restore(database: Database, stream: str, seq: int, due: int | None) -> None:
    """Sets an alarm during a rebuild.

    The stream may have moved on since `seq`, so an existing alarm is never moved later.
    """
    if due is None:
        await set_again(database, [NextAlarm(stream, seq, None)])
    else:
        await database.fetch(
            """INSERT INTO alarms VALUES ($1, $2, $3)
            ON CONFLICT (stream) DO UPDATE SET due = least(alarms.due, $3)""",
            stream,
            seq,
            due,
        )
