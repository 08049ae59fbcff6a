"""All that is stored about a game, as of one instant: what a record is made of."""

import re
from typing import NamedTuple

from domain.replay.record import Seal
from infra import texts
from infra.database import Database
from infra.docket import stream_of
from infra.log import Row, read_rows

_TEXT_ID = re.compile(rb'"text":"([\w-]+)"')
"""Found without parsing, so that an audit can load a row that is no longer an event."""


class StoredGame(NamedTuple):
    id: str
    rows: list[Row]
    seals: dict[int, Seal]
    dispute_rows: list[Row]
    dispute_seals: dict[int, Seal]
    texts: dict[str, str]
    listed_status: str | None
    listed_outcome: str | None


async def load(database: Database, game: str) -> StoredGame:
    disputes = stream_of(game)
    async with (
        database.connection() as c,
        c.transaction(isolation="repeatable_read", readonly=True),
    ):
        rows, dispute_rows = await read_rows(c, game), await read_rows(c, disputes)
        seals: dict[str, dict[int, Seal]] = {game: {}, disputes: {}}
        for stream, seq, key_id, public_key, signature in await c.fetch(
            """SELECT stream, seq, key_id, public_key, signature
            FROM seals JOIN signing_keys ON id = key_id WHERE stream = ANY($1)""",
            list(seals),
        ):
            seals[stream][seq] = Seal(key_id, public_key.hex(), signature.hex())
        ids = [id_.decode() for row in dispute_rows for id_ in _TEXT_ID.findall(row.body)]
        written = await texts.read(c, ids) if ids else {}
        [listed] = await c.fetch(
            """SELECT (SELECT status FROM games WHERE id = $1),
                (SELECT outcome FROM outcomes WHERE game = $1)""",
            game,
        )
    return StoredGame(game, rows, seals[game], dispute_rows, seals[disputes], written, *listed)


async def games_without_events(database: Database) -> list[str]:
    """Games that a seal or a list still knows of."""
    async with database.connection() as connection:
        rows = await connection.fetch(
            """SELECT id FROM (
                SELECT id FROM games UNION SELECT 'g' || substr(stream, 2) FROM seals
            ) known WHERE NOT EXISTS (SELECT FROM events WHERE stream = known.id)""",
            timeout=3600,
        )
    return [row[0] for row in rows]
