"""The append-only log, with group commit."""

import asyncio
import logging
import secrets
import time
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import NoReturn

import asyncpg

from infra import metrics
from infra.database import Connection, Database, Queryable
from infra.errors import DatabaseAway, Overloaded, StorageFailed
from infra.ids import new_id
from infra.log.appends import Append as Append
from infra.log.appends import insert
from infra.log.idempotency import Key
from infra.log.rows import AT_ONCE, COLUMNS, is_game, unpacked
from infra.log.rows import Row as Row

logger = logging.getLogger(__name__)

NO_LIMIT = 2**31 - 1
MOST_QUEUED = 2000
UNREADABLE = (AssertionError, AttributeError, LookupError, TypeError, ValueError)
"""What decoding and folding raise on rows that Fero did not write."""
_RETRY_SECONDS = 0.2
_MANY_PAGES = 64 * 1024
_GROUP_PATIENCE, _OWN_PATIENCE = "100ms", "4s"
"""How long a group, and an append by itself, wait for a stream that another node holds."""
_RELEASE_IF_VANISHED = "SET LOCAL idle_in_transaction_session_timeout = '2s'"
"""Longer would be an outage for the stream's players. A move that waits for it must outlast it."""
_CANNOT_STORE = DatabaseAway, asyncpg.InsufficientPrivilegeError


class EventLog:
    def __init__(self, database: Database, for_moves: Database | None = None) -> None:
        """`for_moves` is a separate pool for group commits, so that they never wait for reads."""
        self._database = database
        self._for_moves = for_moves or database
        self._queued: list[tuple[Append, asyncio.Future[bool | None]]] = []
        self._loop = asyncio.get_running_loop()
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
        if append.writes or len(append.rows) > AT_ONCE:
            return await self._append_in_transaction(append)
        if len(self._queued) >= MOST_QUEUED:
            raise Overloaded
        done = self._loop.create_future()
        self._queued.append((append, done))
        self._work.set()
        won = await done
        return await self._append_in_transaction(append) if won is None else won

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

    async def read_after(
        self, stream: str, seq: int, hash_: bytes, until: int = NO_LIMIT
    ) -> list[Row] | None:
        """Returns the rows after that event, or None if the log does not hold it."""
        rows = await self.read(stream, seq - 1, max(seq, until))
        if not seq:
            return rows
        return rows[1:] if rows and rows[0].hash == hash_ else None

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

    async def _commit(self, batch: list[tuple[Append, asyncio.Future[bool | None]]]) -> None:
        appends = [append for append, _ in batch]
        self._waiting_since = sent = time.monotonic()
        lost = None  # if one append fails the group or holds it up, each is sent again by itself
        try:
            async with self._for_moves.connection() as connection:
                with suppress(asyncpg.UniqueViolationError, asyncpg.LockNotAvailableError):
                    lost = await insert(connection, appends, _GROUP_PATIENCE)
                metrics.COMMIT_SECONDS.observe(time.monotonic() - sent)
        except Exception as error:
            if isinstance(error, _CANNOT_STORE):  # the queued appends would fail too
                batch, self._queued = batch + self._queued, []
                self._start_probing(appends, sent, error)
            for _, done in batch:
                if not done.cancelled():
                    done.set_exception(error)
        else:
            if lost is not None:
                _count(appends, lost)
            for command, (_, done) in enumerate(batch):
                if not done.cancelled():
                    done.set_result(None if lost is None else command not in lost)
        finally:
            self._waiting_since = None

    async def _append_in_transaction(self, append: Append) -> bool:
        """Commits an append in a transaction of its own."""
        try:
            async with self._database.transaction() as connection:
                won = await _store(connection, append)
        except asyncpg.UniqueViolationError as error:
            if error.as_dict().get("table_name") != "idempotency_keys":
                raise
            won = False  # a copy of this request has just created another stream
        except _CANNOT_STORE as error:
            if not isinstance(error, Overloaded):
                self._start_probing([append], time.monotonic(), error)
            raise
        _count([append], [] if won else [0])
        return won

    def _start_probing(self, appends: list[Append], sent: float, error: Exception) -> None:
        """Records that moves are failing, and chooses the appends to probe Postgres with.

        On a full disk a move may still fit in a page that is not full, so then the probe is the
        failed moves and one that needs new pages. Any other failure may be one game's own, so a
        made-up move is. Only appends to games count: a large roster that fails is no outage.
        """
        moves = [append for append in appends if is_game(append.stream)]
        if moves and not self._probe:
            disk_full = isinstance(error, StorageFailed)
            self._probe = [_made_up_move(_MANY_PAGES), *moves] if disk_full else [_made_up_move()]
            self._failing_since = sent
            logger.warning("A move of %s was not stored: %s", moves[0].stream, error)
            self._work.set()

    async def _run_probe(self) -> None:
        """Stores the probe and rolls it back, to learn whether moves still fail."""
        still_failing = False
        try:
            with suppress(_RollBack, asyncpg.UniqueViolationError):
                async with self._for_moves.transaction() as connection:
                    for append in self._probe:
                        await _store(connection, append)
                    raise _RollBack
        except _CANNOT_STORE:
            still_failing = True
            self._loop.call_later(_RETRY_SECONDS, self._work.set)
        finally:
            if not still_failing:
                self._probe, self._failing_since = [], None


class _RollBack(Exception):
    pass


async def read_rows(
    database: Queryable, stream: str, after: int = 0, until: int = NO_LIMIT
) -> list[Row]:
    query = f"""SELECT {COLUMNS} FROM events
        WHERE stream = $1 AND seq > $2 AND seq <= $3 ORDER BY seq"""
    return await unpacked(await database.fetch(query, stream, after, until))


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


async def _store(connection: Connection, append: Append) -> bool:
    """Inserts an append of any length in the caller's transaction, and returns whether it won."""
    await connection.execute(_RELEASE_IF_VANISHED)
    if await insert(connection, [append], _OWN_PATIENCE):
        return False
    rows = append.rows
    for n in range(AT_ONCE, len(rows), AT_ONCE):
        part = Append(append.stream, rows[n - 1].hash, rows[n : n + AT_ONCE])
        await insert(connection, [part], _OWN_PATIENCE)
    if append.writes:
        await lock_read_models(connection, append.stream)
        for write in append.writes:
            await write(connection)
    return True


def _count(appends: list[Append], lost: list[int]) -> None:
    moves = [is_game(append.stream) for append in appends]
    metrics.COMMANDS.inc(sum(moves) - sum(moves[command] for command in lost))
    if lost:
        metrics.CONFLICTS.inc(len(lost))


def _made_up_move(size: int = 0) -> Append:
    """Returns a first event that takes at least so many bytes, however it is compressed."""
    unique, body = secrets.token_bytes(16), b'"%b"' % secrets.token_hex(size).encode()
    return Append(new_id("g"), b"", [Row(1, unique, body)], Key(unique, unique), alarm=0)


def _seconds_since(moment: float | None) -> float:
    return 0 if moment is None else time.monotonic() - moment
