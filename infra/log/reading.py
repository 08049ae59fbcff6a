"""Reads the log for what is not a fold: backwards for a history, and in bulk for an export.

It reads bodies in SQL, so it cannot read a game, whose events are packed.
"""

from collections.abc import Collection, Sequence

from infra.database import Database

_LINES = "convert_to(string_agg(body::text, E'\\n' ORDER BY seq), 'UTF8')"
_STREAMS_AT_ONCE = 100
_EVENTS_AT_ONCE = 2000


async def backwards(
    database: Database, stream: str, before: int, without: Collection[str], most: int
) -> list[tuple[int, bytes]]:
    """Returns the last events before that `seq`, newest first, without those of some types."""
    rows = await database.fetch(
        """SELECT seq, convert_to(body::text, 'UTF8') FROM events
        WHERE stream = $1 AND seq < $2 AND body ->> 'type' <> ALL($3) ORDER BY seq DESC LIMIT $4""",
        *(stream, before, list(without), most),
    )
    return [(seq, body) for seq, body in rows]


async def mentioning(
    database: Database, stream: str, before: int, types: Collection[str], words: Collection[str]
) -> list[bytes]:
    """Returns the events before that `seq` that have one of the types and hold one of the words."""
    rows = await database.fetch(
        """SELECT convert_to(body::text, 'UTF8') FROM events WHERE stream = $1 AND seq < $2
        AND CASE WHEN body ->> 'type' = ANY($3) THEN body::text LIKE ANY($4) END ORDER BY seq""",
        *(stream, before, list(types), [f"%{word}%" for word in words]),
    )
    return [row[0] for row in rows]


async def whole_streams(database: Database, streams: Sequence[str]) -> list[bytes]:
    """Returns each stream's events, with one to a line."""
    query = f"""SELECT (SELECT {_LINES} FROM events WHERE stream = id)
        FROM unnest($1::text[]) WITH ORDINALITY AS wanted (id, n) ORDER BY n"""
    return [
        row[0]
        for first in range(0, len(streams), _STREAMS_AT_ONCE)
        for row in await database.fetch(query, streams[first : first + _STREAMS_AT_ONCE])
    ]


async def in_runs(database: Database, stream: str, until: int) -> list[bytes]:
    """Returns a long stream's events up to that `seq`, in runs that have one to a line."""
    query = f"SELECT {_LINES} FROM events WHERE stream = $1 AND seq > $2 AND seq <= $3"
    return [
        row[0]
        for after in range(0, until, _EVENTS_AT_ONCE)
        for row in await database.fetch(query, stream, after, min(until, after + _EVENTS_AT_ONCE))
    ]


async def plan_texts(database: Database, tournaments: Sequence[str]) -> list[str]:
    """Returns the ids of the places and descriptions that the tournaments' plans have named."""
    rows = await database.fetch(
        """SELECT id FROM events,
            unnest(ARRAY[body #>> '{plan,place}', body #>> '{plan,description}']) AS id
        WHERE stream = ANY($1) AND body::text LIKE '%"plan":%' AND id IS NOT NULL""",
        tournaments,
    )
    return [row[0] for row in rows]
