"""Reads what is stored about streams from one database snapshot, for a record or an audit."""

import re
from binascii import hexlify
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager
from typing import Any, NamedTuple

from msgspec import json

from domain.replay.record import Seal
from infra.database import Connection, Database
from infra.log.rows import Row, in_turns
from infra.projections.dispute_projection import stream_of
from infra.projections.rebuilding import LONG_SECONDS, read_streams
from infra.stores import texts

SEAL_TABLES = {"seals": "stream", "command_seals": "stream", "end_markers": "stream"}

ReadModelRow = tuple[object, ...]
"""A place, a debt or a payment, as the queries in `_READ_MODELS` give it."""

_TEXT_ID = re.compile(rb'"text":"([\w-]+)"')
"""Finds text ids without parsing, so that an audit can load a row that is not a valid event."""
_SEAL = "key_id, coalesce((SELECT public_key FROM signing_keys WHERE id = key_id), ''), signature"


class CommandSeal(NamedTuple):
    first_seq: int
    last_seq: int
    marker_hash: bytes
    seal: Seal


class StoredStream(NamedTuple):
    id: str
    rows: list[Row]
    seals: dict[int, Seal]
    """The seals of single events, by `seq`: a game's end, or rulings."""
    command_seals: list[CommandSeal]
    end_marker: bytes | None
    read_models: set[ReadModelRow]


class StoredRecord(NamedTuple):
    """What a game's record is made from. Seals are by `seq`, and texts by id."""

    id: str
    rows: list[Row]
    seals: dict[int, Seal]
    dispute_rows: list[Row]
    ruling_seals: dict[int, Seal]
    texts: dict[str, str]


class StoredGame(NamedTuple):
    """A game and its disputes. The `listed_` fields are what the read models say of them."""

    id: str
    rows: list[Row]
    seals: dict[int, Seal]
    has_command_seals: bool
    read_models: set[ReadModelRow]
    disputes: StoredStream
    texts: dict[str, str]
    listed_status: str | None
    listing: str | None
    listed_outcome: str | None
    listed_rulings: int
    listed_as_disputed: bool

    @property
    def record(self) -> StoredRecord:
        disputes = self.disputes
        return StoredRecord(
            self.id, self.rows, self.seals, disputes.rows, disputes.seals, self.texts
        )


_READ_MODELS = (
    """SELECT stream, 'place', source, league, seat, player, place FROM results
    WHERE stream = ANY($1) AND place IS NOT NULL""",
    # The last column is whether `paid` agrees with the debt's mark.
    """SELECT stream, 'debt', source, league, tournament, id, debtor, creditor, owed,
        paid = coalesce((SELECT paid FROM debt_marks WHERE debt = id), false)
    FROM debts WHERE stream = ANY($1)""",
    """SELECT stream, 'mark', debt, paid, marked_by, marked_at FROM debt_marks
    WHERE stream = ANY($1)""",
)


async def load_records(
    database: Database, games: Sequence[str], types: Sequence[str]
) -> list[tuple[StoredRecord, bytes]]:
    """Returns each game in outline, and all its events with their hashes as one line of JSON.

    An outline has only the first event, the last, and those of the `types`. No event is parsed.
    """
    disputes = [*map(stream_of, games)]
    async with _snapshot(database) as connection:
        rows = await read_streams(connection, [*games, *disputes])
        seals = await _event_seals(connection, [*games, *disputes])
        written = await _texts_in(connection, [row for d in disputes for row in rows[d]])
    has_type = re.compile(f'"type":"(?:{"|".join(types)})"'.encode()).search
    loaded = []
    for game, of_game in zip(games, disputes, strict=True):
        outline, events, ends = [], [], (1, rows[game][-1].seq)
        async for run in in_turns(rows[game]):
            outline += [row for row in run if has_type(row.body) or row.seq in ends]
            hashed = [b'%b,"hash":"%b"}' % (body[:-1], hexlify(hash_)) for _, hash_, body in run]
            events.append(json.format(b"[%b]" % b",".join(hashed), indent=-1)[1:-1])
        record = StoredRecord(game, outline, seals[game], rows[of_game], seals[of_game], written)
        loaded.append((record, b"[%b]" % b",".join(events)))
    return loaded


async def load_games(database: Database, games: Sequence[str]) -> list[StoredGame]:
    disputes = [*map(stream_of, games)]
    async with _snapshot(database) as connection:
        stored = await _read(connection, [*games, *disputes])
        written = await _texts_in(connection, [row for d in disputes for row in stored[d].rows])
        listings = await connection.fetch(
            """SELECT (SELECT status FROM games WHERE id = g.id COLLATE "C"),
                (SELECT listing FROM games WHERE id = g.id COLLATE "C"),
                (SELECT outcome FROM outcomes WHERE game = g.id COLLATE "C"),
                (SELECT coalesce(max(number), 0) FROM rulings WHERE stream = g.d COLLATE "C"),
                (SELECT true FROM open_disputes WHERE stream = g.d COLLATE "C" LIMIT 1) IS NOT NULL
            FROM unnest($1::text[], $2::text[]) WITH ORDINALITY AS g (id, d, n) ORDER BY n""",
            games,
            disputes,
        )
    loaded = []
    for id_, listed in zip(games, listings, strict=True):
        game, of_game = stored[id_], stored[stream_of(id_)]
        commands = bool(game.command_seals or game.end_marker)
        loaded.append(
            StoredGame(
                id_, game.rows, game.seals, commands, game.read_models, of_game, written, *listed
            )
        )
    return loaded


async def load_streams(database: Database, streams: Sequence[str]) -> list[StoredStream]:
    async with _snapshot(database) as connection:
        return [*(await _read(connection, streams)).values()]


async def load_with_jobs(
    database: Database, streams: Sequence[str], kind: str, field: str
) -> tuple[dict[str, list[Row]], set[str]]:
    """Returns the streams' events, and which of the streams have a job of that kind waiting."""
    async with _snapshot(database) as connection:
        query = "SELECT payload ->> $3 FROM jobs WHERE kind = $1 AND payload ->> $3 = ANY($2)"
        waiting = {row[0] for row in await connection.fetch(query, kind, streams, field)}
        return await read_streams(connection, streams), waiting


async def has_seals(database: Database) -> bool:
    query = "SELECT true FROM seals UNION ALL SELECT true FROM command_seals LIMIT 1"
    return bool(await database.fetch_one(query))


async def without_events(database: Database, streams: Sequence[str]) -> list[str]:
    query = """SELECT id FROM unnest($1::text[]) AS s (id)
        WHERE (SELECT true FROM events WHERE stream = s.id COLLATE "C" LIMIT 1) IS NULL"""
    return [row[0] for row in await database.fetch(query, streams)] if streams else []


async def traces_without_events(database: Database, tables: Mapping[str, str]) -> set[str]:
    """Returns the streams that have no events, but are named in one of the tables' columns."""
    found = set[str]()
    async with database.connection() as connection:
        for table, column in tables.items():
            query = f"""SELECT id FROM (SELECT DISTINCT {column} AS id FROM {table}) named
                WHERE NOT EXISTS (SELECT FROM events WHERE stream = named.id)"""
            found.update(row[0] for row in await connection.fetch(query, timeout=LONG_SECONDS))
    return found


@asynccontextmanager
async def _snapshot(database: Database) -> AsyncIterator[Connection]:
    async with (
        database.connection() as connection,
        connection.transaction(isolation="repeatable_read", readonly=True),
    ):
        yield connection


async def _read(connection: Connection, streams: Sequence[str]) -> dict[str, StoredStream]:
    async def fetch(query: str) -> list[Any]:
        return await connection.fetch(query, streams)

    markers = dict(await fetch("SELECT stream, marker FROM end_markers WHERE stream = ANY($1)"))
    seals = await _event_seals(connection, streams)
    stored = {
        stream: StoredStream(stream, rows, seals[stream], [], markers.get(stream), set())
        for stream, rows in (await read_streams(connection, streams)).items()
    }
    for stream, first, last, marker_hash, *seal in await fetch(
        f"""SELECT stream, first_seq, last_seq, marker_hash, {_SEAL} FROM command_seals
        WHERE stream = ANY($1) ORDER BY stream, first_seq, signature"""
    ):
        stored[stream].command_seals.append(CommandSeal(first, last, marker_hash, _seal(*seal)))
    for query in _READ_MODELS:
        for stream, *row in await fetch(query):
            stored[stream].read_models.add(tuple(row))
    return stored


async def _event_seals(
    connection: Connection, streams: Sequence[str]
) -> dict[str, dict[int, Seal]]:
    seals: dict[str, dict[int, Seal]] = {stream: {} for stream in streams}
    query = f"SELECT stream, seq, {_SEAL} FROM seals WHERE stream = ANY($1)"
    for stream, seq, *seal in await connection.fetch(query, streams):
        seals[stream][seq] = _seal(*seal)
    return seals


def _seal(key_id: str, public_key: bytes, signature: bytes) -> Seal:
    return Seal(key_id, public_key.hex(), signature.hex())


async def _texts_in(connection: Connection, rows: Sequence[Row]) -> dict[str, str]:
    ids = [id_.decode() for row in rows for id_ in _TEXT_ID.findall(row.body)]
    return await texts.read(connection, ids) if ids else {}
