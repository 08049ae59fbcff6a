"""The append-only log, with group commit."""

import asyncio
import logging
import secrets
import time
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple, NoReturn

import asyncpg

from infra import metrics
from infra.database import Connection, Database, Queryable, Write
from infra.errors import DatabaseAway, Overloaded, StorageFailed
from infra.ids import new_id
from infra.log.idempotency import Key

logger = logging.getLogger(__name__)

NO_LIMIT = 2**31 - 1
MOST_QUEUED = 2000
UNREADABLE = (AssertionError, AttributeError, LookupError, TypeError, ValueError)
"""What decoding and folding raise on rows that Fero did not write."""
_RETRY_SECONDS = 0.2
_CANNOT_STORE = DatabaseAway, asyncpg.InsufficientPrivilegeError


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


# The primary key is the only lock. A command whose first event is inserted has won the following
# numbers too. The remaining events, keys and alarms are inserted only for the winners, so a command
# that loses stores nothing and fails no other. Nodes insert in the same order, to avoid deadlock.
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
        RETURNING hash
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
    SELECT hash FROM won
"""


class EventLog:
    def __init__(self, database: Database, for_moves: Database | None = None) -> None:
        """`for_moves` is a separate pool for group commits, so that they never wait for reads."""
        self._database = database
        self._for_moves = for_moves or database
        self._queued: list[tuple[Append, asyncio.Future[bool]]] = []
        self._work = asyncio.Event()
        self._waiting_since: float | None = None
        self._failing_since: float | None = None
        self._probe: list[Append] = []

    @property
    def waiting_seconds(self) -> float:
        """How long the group commit that is under way has taken so far."""
        return _seconds_since(self._waiting_since)

    @property
    def failing_seconds(self) -> float:
        """How long moves have been failing to be stored, or 0 if they are not."""
        return _seconds_since(self._failing_since)

    async def append(self, append: Append) -> bool:
        """Commits a command's events, and returns True once they are on disk.

        Returns False if the stream has moved on, or the idempotency key has been used.
        """
        if append.writes:
            return await self._append_in_transaction(append)
        if len(self._queued) >= MOST_QUEUED:
            raise Overloaded
        done = asyncio.get_running_loop().create_future()
        self._queued.append((append, done))
        self._work.set()
        return bool(await done)

    async def run(self) -> NoReturn:
        """Commits queued appends for ever: all that queue during one statement go in the next."""
        while True:
            await self._work.wait()
            self._work.clear()
            batch, self._queued = self._queued, []
            if batch:
                await self._commit(batch)
            if self._probe:
                await self._run_probe()

    async def read(self, stream: str, after: int = 0, until: int = NO_LIMIT) -> list[Row]:
        return await read_rows(self._database, stream, after, until)

    async def read_after(self, stream: str, seq: int, hash_: bytes) -> list[Row] | None:
        """Returns the rows after that event, or None if the log does not hold it."""
        if not seq:
            return await self.read(stream)
        rows = await self._database.fetch(
            """SELECT seq, hash, CASE WHEN seq > $2 THEN convert_to(body::text, 'UTF8') END
            FROM events WHERE stream = $1 AND seq >= $2 ORDER BY seq""",
            stream,
            seq,
        )
        return [Row(*row) for row in rows[1:]] if rows and rows[0]["hash"] == hash_ else None

    async def changed_heads(self, hashes: Mapping[str, bytes]) -> dict[str, int]:
        """Returns the last `seq` of each stream that does not end with the given hash."""
        rows = await self._database.fetch(
            """SELECT known.stream, coalesce(head.seq, 0)
            FROM unnest($1::text[], $2::bytea[]) AS known (stream, hash) LEFT JOIN LATERAL (
                SELECT seq, hash FROM events WHERE stream = known.stream ORDER BY seq DESC LIMIT 1
            ) AS head ON true WHERE head.hash IS DISTINCT FROM known.hash""",
            list(hashes),
            list(hashes.values()),
        )
        return {row[0]: row[1] for row in rows}

    async def holds(self, stream: str, seq: int, hash_: bytes) -> bool:
        query = "SELECT FROM events WHERE stream = $1 AND seq = $2 AND hash = $3"
        return bool(await self._database.fetch(query, stream, seq, hash_))

    async def _commit(self, batch: list[tuple[Append, asyncio.Future[bool]]]) -> None:
        appends = [append for append, _ in batch]
        self._waiting_since = sent = time.monotonic()
        try:
            async with self._for_moves.connection() as connection:
                with metrics.COMMIT_SECONDS.time():
                    won = await _insert(connection, appends)
        except Exception as error:
            if isinstance(error, _CANNOT_STORE):  # the queued appends would fail too
                batch, self._queued = batch + self._queued, []
                self._start_probing(appends, sent, error)
            for _, done in batch:
                if not done.cancelled():
                    done.set_exception(error)
        else:
            _count(appends, won)
            for append, done in batch:
                if not done.cancelled():
                    done.set_result(append.rows[0].hash in won)
        finally:
            self._waiting_since = None

    async def _append_in_transaction(self, append: Append) -> bool:
        """Commits an append that has other writes, in a transaction of its own."""
        try:
            async with self._database.transaction() as connection:
                won = await _store(connection, [append])
        except asyncpg.UniqueViolationError as error:
            if error.as_dict().get("table_name") != "idempotency_keys":
                raise
            won = set()  # a copy of this request has just created another stream
        except _CANNOT_STORE as error:
            if not isinstance(error, Overloaded):
                self._start_probing([append], time.monotonic(), error)
            raise
        _count([append], won)
        return bool(won)

    def _start_probing(self, appends: list[Append], sent: float, error: Exception) -> None:
        """Records that moves are failing, and chooses the appends to probe Postgres with.

        A full disk may have room for a smaller move, so then the failed moves are the probe. Any
        other failure may be one game's own, so a made-up move is. Only appends to games count as
        moves: a large roster that fails is no outage.
        """
        moves = [append for append in appends if _is_move(append)]
        if moves and not self._probe:
            self._probe = moves if isinstance(error, StorageFailed) else [_made_up_move()]
            self._failing_since = sent
            logger.warning("A move of %s was not stored: %s", moves[0].stream, error)
            self._work.set()

    async def _run_probe(self) -> None:
        """Stores the probe and rolls it back, to learn whether moves still fail."""
        still_failing = False
        try:
            with suppress(_RollBack, asyncpg.UniqueViolationError):
                async with self._for_moves.transaction() as connection:
                    await _store(connection, self._probe)
                    raise _RollBack
        except _CANNOT_STORE:
            still_failing = True
            asyncio.get_running_loop().call_later(_RETRY_SECONDS, self._work.set)
        finally:
            if not still_failing:
                self._probe, self._failing_since = [], None


class _RollBack(Exception):
    pass


async def read_rows(
    database: Queryable, stream: str, after: int = 0, until: int = NO_LIMIT
) -> list[Row]:
    rows = await database.fetch(
        """SELECT seq, hash, convert_to(body::text, 'UTF8') FROM events
        WHERE stream = $1 AND seq > $2 AND seq <= $3 ORDER BY seq""",
        stream,
        after,
        until,
    )
    return [Row(*row) for row in rows]


async def lock_read_models(connection: Connection, stream: str) -> None:
    """Locks a stream's read models against commands and rebuilds, until the transaction ends."""
    await connection.execute("SELECT pg_advisory_xact_lock(hashtextextended($1, 0))", stream)


async def heads(database: Queryable, streams: Iterable[str]) -> dict[str, int]:
    """Returns the last `seq` of each stream."""
    rows = await database.fetch(
        """SELECT id, (SELECT max(seq) FROM events WHERE stream = id COLLATE "C")
        FROM unnest($1::text[]) AS id""",
        list(streams),
    )
    return {row[0]: row[1] for row in rows}


async def _store(connection: Connection, appends: list[Append]) -> set[bytes]:
    """Inserts the events and makes the winners' other writes, in the caller's transaction."""
    won = await _insert(connection, appends)
    for append in appends:
        if append.writes and append.rows[0].hash in won:
            await lock_read_models(connection, append.stream)
            for write in append.writes:
                await write(connection)
    return won


async def _insert(connection: Connection, appends: list[Append]) -> set[bytes]:
    """Inserts the appends, and returns the first hash of each that won."""
    commands = [
        (a.stream, a.previous_hash, *a.rows[0], a.rows[-1].seq, *(a.key or (None, None)), a.alarm)
        for a in appends
    ]
    rest = [(a.rows[0].hash, a.stream, *row) for a in appends for row in a.rows[1:]]
    columns = (*zip(*commands, strict=True), *(zip(*rest, strict=True) if rest else [()] * 5))
    return {row[0] for row in await connection.fetch(_APPEND, *columns)}


def _count(appends: list[Append], won: set[bytes]) -> None:
    metrics.COMMANDS.inc(sum(_is_move(a) and a.rows[0].hash in won for a in appends))
    metrics.CONFLICTS.inc(len(appends) - len(won))


def _made_up_move() -> Append:
    unique = secrets.token_bytes(16)
    return Append(new_id("g"), b"", [Row(1, unique, b"{}")], Key(unique, unique), alarm=0)


def _is_move(append: Append) -> bool:
    return append.stream.startswith("g_")


def _seconds_since(moment: float | None) -> float:
    return 0 if moment is None else time.monotonic() - moment
