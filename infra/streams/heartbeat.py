"""One row in which all nodes say that they are serving. A gap in it is an outage."""

from typing import NamedTuple

from infra.database import Database


class Outage(NamedTuple):
    """The last time that no node served. It `began` at 0 if a crash took the row."""

    began: int
    ended: int


async def beat(database: Database, now: int, longest_gap: int, calm: int = 0) -> Outage:
    """An outage that begins within `calm` of the end of the last one prolongs it."""
    rows = await database.fetch(
        """INSERT INTO heartbeat AS h VALUES (true, $1, $1) ON CONFLICT (only_row) DO UPDATE SET
            last_beat = greatest(h.last_beat, $1),
            away_since = CASE WHEN $1 - h.last_beat > $2 AND h.last_beat - h.serving_since >= $3
                THEN h.last_beat ELSE h.away_since END,
            serving_since = CASE WHEN $1 - h.last_beat > $2 THEN $1 ELSE h.serving_since END
        RETURNING away_since, serving_since""",
        now,
        longest_gap,
        calm,
    )
    return Outage(*rows[0])
