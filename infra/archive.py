"""All that is stored about a game, as of one instant: what a record is made of."""

from typing import NamedTuple

from msgspec import json

from domain.replay.record import Seal
from infra import texts
from infra.database import Database
from infra.docket import stream_of
from infra.log import Row, read_rows


class StoredGame(NamedTuple):
    id: str
    rows: list[Row]
    seals: dict[int, Seal]
    dispute_rows: list[Row]
    dispute_seals: dict[int, Seal]
    texts: dict[str, str]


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
        bodies = [json.decode(row.body) for row in dispute_rows]
        ids = [str(body.get("text")) for body in bodies if isinstance(body, dict)]
        written = await texts.read(c, ids) if ids else {}
    return StoredGame(game, rows, seals[game], dispute_rows, seals[disputes], written)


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
