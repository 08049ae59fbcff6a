"""The connection pool, which turns every way of losing Postgres into `DatabaseAway`."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any, TypeAlias

import asyncpg
from asyncpg.pool import PoolConnectionProxy

from infra.connecting import connect
from infra.errors import DatabaseAway, StorageFailed
from infra.wait_limit import WaitLimit

logger = logging.getLogger(__name__)

Connection: TypeAlias = "PoolConnectionProxy[asyncpg.Record]"
Queryable: TypeAlias = "Database | Connection"
Write: TypeAlias = Callable[[Connection], Awaitable[object]]
"""A write to be made inside the caller's transaction."""

NEWEST = 2**62, ""
"""The position before the first item of a list that is paged by time and id, newest first."""

SERVER = """(extract(epoch FROM pg_postmaster_start_time()) || '/' || current_database()
    || '/' || 'events'::regclass::oid)"""
"""SQL that identifies this log on this run of Postgres. It differs on a standby or a restore."""

POOL_SIZE = 8
_MOST_WAITING = 5000
"""About what the pool serves in a second. All of a large event's streams may reconnect at once."""
TIMEOUT_SECONDS = 5
_CANCEL_SECONDS = 0.1
_REFUSAL_SECONDS = 0.2
"""How long queries fail at once after a time-out, so that each need not wait for its own."""

_WARNING_SECONDS = 10
_STORAGE_FAILED = asyncpg.DiskFullError, asyncpg.PostgresSystemError, asyncpg.InternalServerError
_AWAY = (
    OSError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
    asyncpg.PostgresConnectionError,
    asyncpg.OperatorInterventionError,
    asyncpg.InsufficientResourcesError,
    asyncpg.IdleInTransactionSessionTimeoutError,
    asyncpg.LockNotAvailableError,
    asyncpg.ReadOnlySQLTransactionError,
    asyncpg.TransactionRollbackError,
)

# enable_seqscan: every query has an index, and a plan made while a table was tiny would go on
# scanning it as it grew, until the next ANALYZE.
# The time-out: a node that vanishes in a transaction must not keep its locks until TCP notices.
# Keep-alives: nor may its connections stay for two hours, since they keep a migration out.
# synchronous_commit: a commit must reach the disk, whatever the cluster's default.
_SESSION = """
    SET enable_seqscan = off;
    SET jit = off;
    SET idle_in_transaction_session_timeout = '10s';
    SET tcp_keepalives_idle = 10;
    SET tcp_keepalives_interval = 5;
    SET tcp_keepalives_count = 3;
    SET tcp_user_timeout = '30s';
    SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off'
"""


class Database:
    def __init__(self, pool: "asyncpg.Pool[asyncpg.Record]") -> None:
        self._pool = pool
        self._wait_limit = WaitLimit(_MOST_WAITING)
        self._refusing_until = 0.0
        self._quiet_until = 0.0

    @asynccontextmanager
    async def connection(self) -> AsyncIterator[Connection]:
        if time.monotonic() < self._refusing_until:
            raise DatabaseAway("TimeoutError")
        try:
            with self._wait_limit:
                async with self._pool.acquire(timeout=TIMEOUT_SECONDS) as connection:
                    try:
                        yield connection
                    except TimeoutError:
                        await self._give_up(connection)
                        raise
        except _STORAGE_FAILED as error:
            self._warn(error)
            raise StorageFailed(type(error).__name__) from error
        except _AWAY as error:
            if isinstance(error, TimeoutError):
                self._refuse_for_a_moment()
            elif isinstance(error, asyncpg.ReadOnlySQLTransactionError):
                await self.reconnect()  # the primary may be elsewhere now
            raise DatabaseAway(type(error).__name__) from error

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Connection]:
        async with self.connection() as connection, connection.transaction():
            try:
                yield connection
            except TimeoutError:
                await self._give_up(connection)
                raise

    async def fetch(self, query: str, *args: object) -> list[asyncpg.Record]:
        async with self.connection() as connection:
            return await connection.fetch(query, *args)

    async def fetch_one(self, query: str, *args: object) -> asyncpg.Record | None:
        async with self.connection() as connection:
            return await connection.fetchrow(query, *args)

    async def ping(self) -> None:
        await self.fetch("SELECT 1")

    async def reconnect(self) -> None:
        """Replaces each connection before its next use."""
        await self._pool.expire_connections()

    def _warn(self, error: Exception) -> None:
        if time.monotonic() >= self._quiet_until:
            self._quiet_until = time.monotonic() + _WARNING_SECONDS
            logger.warning("Postgres cannot use its disk: %s. See its log.", type(error).__name__)

    async def _give_up(self, connection: Connection) -> None:
        """Closes a connection whose query has timed out.

        The driver asks Postgres to cancel the query, but would wait as long again for the answer.
        """
        await asyncio.sleep(_CANCEL_SECONDS)
        self._refuse_for_a_moment()
        connection.terminate()

    def _refuse_for_a_moment(self) -> None:
        self._refusing_until = time.monotonic() + _REFUSAL_SECONDS


class _PooledConnection(asyncpg.Connection):
    async def close(self, *, timeout: float | None = None) -> None:
        """Ignores a time-out, after which the driver has cut the connection anyway.

        The pool closes an expired connection in a task that nobody awaits.
        """
        with suppress(TimeoutError):
            await super().close(timeout=timeout)


@asynccontextmanager
async def open_database(
    url: str, size: int = POOL_SIZE, *, primary: bool = False
) -> AsyncIterator[Database]:
    """Opens a pool. With `primary` it connects only to a writable host, so no read is stale."""
    options: dict[str, Any] = {"connect": connect, "connection_class": _PooledConnection}
    if primary:
        options["target_session_attrs"] = "read-write"
    pool = await asyncpg.create_pool(
        url,
        min_size=0,  # with a minimum, the pool would log tracebacks all through an outage
        max_size=size,
        timeout=TIMEOUT_SECONDS,
        command_timeout=TIMEOUT_SECONDS,
        init=_prepare_session,
        reset=_keep_session,
        **options,
    )
    try:
        yield Database(pool)
    finally:
        pool.terminate()


async def _prepare_session(connection: "asyncpg.Connection[asyncpg.Record]") -> None:
    await connection.execute(_SESSION)


async def _keep_session(_: object) -> None:
    """Does nothing: the pool's own reset would undo `_SESSION`, and cost a round trip."""
