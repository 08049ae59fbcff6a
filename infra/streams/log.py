"""The append-only log, with group commit."""

import asyncio
from collections.abc import Mapping, Sequence
from typing import NamedTuple, NoReturn

import asyncpg

from infra import metrics
from infra.database import Connection, Database, Source, Write
from infra.errors import DatabaseAway, Overloaded
from infra.streams.idempotency import Key

NO_LIMIT = 2**31 - 1
MOST_QUEUED = 2000


class Row(NamedTuple):
    seq: int
    hash: bytes
    body: bytes


class Append(NamedTuple):
    """One command's events, and all that must be committed with them or not at all."""

    stream: str
    previous_hash: bytes
    rows: Sequence[Row]
    key: Key | None = None
    alarm: int | None = None
    writes: Sequence[Write] = ()


# The primary key is the only lock. Whoever gets a command's first event in has the following
# numbers too, so the rest goes in only for the winners, and a loser fails alone and whole.
# Nodes insert in the same order, or they would deadlock.
_APPEND = """
    WITH command AS (
        SELECT * FROM unnest(
            $1::text[], $2::bytea[], $3::int[], $4::bytea[], $5::bytea[],
            $6::int[], $7::bytea[], $8::bytea[], $9::bigint[]
        ) AS c (stream, previous, seq, hash, body, last_seq, key, fingerprint, alarm)
    ), won AS (
        INSERT INTO events
        SELECT stream, seq, hash, convert_from(body, 'UTF8')::json FROM command c
        WHERE (SELECT true FROM idempotency_keys WHERE id = c.key) IS NULL
        AND (seq = 1 OR previous = (
            SELECT hash FROM events e WHERE e.stream = c.stream AND e.seq = c.seq - 1
        ))
        ORDER BY stream COLLATE "C"
        ON CONFLICT DO NOTHING
        RETURNING hash, stream
    ), rest AS (
        INSERT INTO events
        SELECT stream, seq, r.hash, convert_from(body, 'UTF8')::json
        FROM unnest($10::bytea[], $11::text[], $12::int[], $13::bytea[], $14::bytea[])
            AS r (first_hash, stream, seq, hash, body)
        WHERE first_hash IN (SELECT hash FROM won)
    ), keys AS (
        INSERT INTO idempotency_keys
        SELECT key, fingerprint, stream, seq, last_seq FROM command
        WHERE key IS NOT NULL AND hash IN (SELECT hash FROM won)
    ), armed AS (
        INSERT INTO alarms
        SELECT stream, last_seq, alarm FROM command
        WHERE alarm IS NOT NULL AND hash IN (SELECT hash FROM won)
        ON CONFLICT (stream) DO UPDATE SET seq = excluded.seq, due = excluded.due
    )
    SELECT hash, stream FROM won
"""


class Log:
    def __init__(self, database: Database, for_moves: Database | None = None) -> None:
        """With a pool of their own, moves never wait behind reads."""
        self._database = database
        self._for_moves = for_moves or database
        self._queued: list[tuple[Append, asyncio.Future[bool]]] = []
        self._work = asyncio.Event()

    async def append(self, append: Append) -> bool:
        """True once it is on disk. False if the stream has moved on, or the key has been used."""
        if append.writes:
            return await self._append_alone(append)
        if len(self._queued) >= MOST_QUEUED:
            raise Overloaded
        done = asyncio.get_running_loop().create_future()
        self._queued.append((append, done))
        self._work.set()
        return bool(await done)

    async def run(self) -> NoReturn:
        """Whatever queued while the last statement was in flight goes out as the next one."""
        while True:
            await self._work.wait()
            self._work.clear()
            batch, self._queued = self._queued, []
            await self._commit(batch)

    async def read(self, stream: str, after: int = 0, until: int = NO_LIMIT) -> list[Row]:
        return await read_rows(self._database, stream, after, until)

    async def heads_beyond(self, heads: Mapping[str, int]) -> dict[str, int]:
        """The last `seq` of each stream that has gone further than is known."""
        rows = await self._database.fetch(
            """SELECT stream, (SELECT max(seq) FROM events WHERE stream = head.stream)
            FROM unnest($1::text[], $2::int[]) AS head (stream, seq)
            WHERE (SELECT true FROM events WHERE stream = head.stream AND seq = head.seq + 1)""",
            list(heads),
            list(heads.values()),
        )
        return {row[0]: row[1] for row in rows}

    async def _commit(self, batch: list[tuple[Append, asyncio.Future[bool]]]) -> None:
        try:
            async with self._for_moves.connection() as connection:
                with metrics.COMMIT_SECONDS.time():
                    won = await _insert(connection, [append for append, _ in batch])
        except Exception as error:
            if isinstance(error, DatabaseAway):  # those behind would only wait in vain as well
                batch, self._queued = batch + self._queued, []
                self._work.clear()
            for _, done in batch:
                if not done.cancelled():
                    done.set_exception(error)
        else:
            for append, done in batch:
                if not done.cancelled():
                    done.set_result(append.rows[0].hash in won)

    async def _append_alone(self, append: Append) -> bool:
        try:
            async with self._database.transaction() as connection:
                if not await _insert(connection, [append]):
                    return False
                await lock_read_models(connection, append.stream)
                for write in append.writes:
                    await write(connection)
        except asyncpg.UniqueViolationError as error:
            if error.as_dict().get("table_name") != "idempotency_keys":
                raise
            return False  # the request's twin has just created another stream
        return True


async def read_rows(
    source: Source, stream: str, after: int = 0, until: int = NO_LIMIT
) -> list[Row]:
    rows = await source.fetch(
        """SELECT seq, hash, convert_to(body::text, 'UTF8') FROM events
        WHERE stream = $1 AND seq > $2 AND seq <= $3 ORDER BY seq""",
        stream,
        after,
        until,
    )
    return [Row(*row) for row in rows]


async def lock_read_models(connection: Connection, stream: str) -> None:
    """So that a rebuild cannot put an older state over what a command is writing."""
    await connection.execute("SELECT pg_advisory_xact_lock(hashtextextended($1, 0))", stream)


async def _insert(connection: Connection, appends: list[Append]) -> set[bytes]:
    commands = [
        (a.stream, a.previous_hash, *a.rows[0], a.rows[-1].seq, *(a.key or (None, None)), a.alarm)
        for a in appends
    ]
    rest = [(a.rows[0].hash, a.stream, *row) for a in appends for row in a.rows[1:]]
    columns = (*zip(*commands, strict=True), *(zip(*rest, strict=True) if rest else [()] * 5))
    won = await connection.fetch(_APPEND, *columns)
    metrics.COMMANDS.inc(sum(stream.startswith("g_") for _, stream in won))
    metrics.CONFLICTS.inc(len(appends) - len(won))
    return {row[0] for row in won}
