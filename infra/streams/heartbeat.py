"""One row in which all nodes say that they are serving. A gap in it is an outage."""

from typing import NamedTuple

from infra.database import Database

REMEMBERED = 50


class Outage(NamedTuple):
    """A time in which no node served."""

    began: int
    ended: int


async def beat(database: Database, now: int, longest_gap: int) -> list[Outage]:
    """The latest outages, oldest first. That one `began` at 0: nothing is known before its end."""
    rows = await database.fetch(
        """INSERT INTO heartbeat AS h VALUES (true, $1, ARRAY[$1::bigint])
        ON CONFLICT (only_row) DO UPDATE SET
            last_beat = greatest(h.last_beat, $1),
            edges = CASE WHEN $1 - h.last_beat > $2
                THEN (h.edges || ARRAY[h.last_beat, $1])[cardinality(h.edges) + 4 - 2 * $3:]
                ELSE h.edges END
        RETURNING edges""",
        now,
        longest_gap,
        REMEMBERED,
    )
    edges = [0, *rows[0][0]]
    return list(map(Outage, edges[::2], edges[1::2]))
