"""All that is stored about a game, as of one instant: what a record is made of."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from domain.replay.record import Seal
from infra.database import Database
from infra.people import texts
from infra.streams.log import Row
from infra.tables.docket import stream_of
from infra.tables.rebuilding import read_streams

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
    return (await load_many(database, [game]))[0]


async def load_many(database: Database, games: Sequence[str]) -> list[StoredGame]:
    streams = [*games, *map(stream_of, games)]
    async with (
        database.connection() as c,
        c.transaction(isolation="repeatable_read", readonly=True),
    ):
        rows = await read_streams(c, streams)
        seals: dict[str, dict[int, Seal]] = {stream: {} for stream in streams}
        for stream, seq, key_id, public_key, signature in await c.fetch(
            """SELECT stream, seq, key_id, public_key, signature
            FROM seals JOIN signing_keys ON id = key_id WHERE stream = ANY($1)""",
            streams,
        ):
            seals[stream][seq] = Seal(key_id, public_key.hex(), signature.hex())
        ids = [id_ for game in games for id_ in _text_ids(rows[stream_of(game)])]
        written = await texts.read(c, ids) if ids else {}
        listings = await c.fetch(
            """SELECT (SELECT status FROM games WHERE id = g.id COLLATE "C"),
                (SELECT outcome FROM outcomes WHERE game = g.id COLLATE "C")
            FROM unnest($1::text[]) WITH ORDINALITY AS g (id, n) ORDER BY n""",
            games,
        )
    return [
        StoredGame(game, rows[game], seals[game], rows[disputes], seals[disputes], written, *listed)
        for game, disputes, listed in zip(games, map(stream_of, games), listings, strict=True)
    ]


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


def _text_ids(rows: Sequence[Row]) -> list[str]:
    return [id_.decode() for row in rows for id_ in _TEXT_ID.findall(row.body)]
