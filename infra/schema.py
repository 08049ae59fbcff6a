"""Brings a database up to date, however many nodes start at once."""

import asyncio
import ssl
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.resources import files
from typing import Any

import asyncpg

from infra.connecting import PlainConnection, connect
from infra.database import TIMEOUT_SECONDS
from infra.errors import MalformedUrl, SetupError
from infra.keys.signing import Signer

REVISIONS = sorted(
    script.name.partition("_")[0]
    for script in (files("migrations") / "versions").iterdir()
    if script.name.endswith(".py")
)
"""Every migration's revision, oldest first. A script's name begins with its revision."""

_PREPARING_LOCK = int.from_bytes(b"fero:up")
_POLL_SECONDS = 0.05
_WATCH_SECONDS = 1
"""How long to watch the heartbeat. A serving node writes it five times in that time."""
_BEATS = (
    "INSERT INTO heartbeat AS %",
    "UPDATE heartbeat SET last_beat = $%",
    "%FROM heartbeat WHERE only_row",
)
"""Patterns of the heartbeat's statements, in this version and earlier ones."""


async def migrate(url: str, revision: str = REVISIONS[-1], signer: Signer | None = None) -> None:
    """Brings the database to `revision`. A migration that seals history needs the `signer`."""
    async with exclusively(url) as connection:
        if await may_migrate(connection, revision):
            await upgrade(url, signer, revision)


@asynccontextmanager
async def exclusively(url: str) -> AsyncIterator[PlainConnection]:
    """Waits until no other process is preparing this database, and keeps them out meanwhile."""
    await _require_suitable(url)
    async with single_connection(url) as connection:
        take = f"SELECT pg_try_advisory_lock({_PREPARING_LOCK})"  # waiting in SQL would time out
        while not await connection.fetchval(take):  # noqa: ASYNC110
            await asyncio.sleep(_POLL_SECONDS)
        yield connection


async def may_migrate(connection: PlainConnection, revision: str = REVISIONS[-1]) -> bool:
    """Returns whether the database needs migrating. Refuses if so and a node still serves it.

    That node would go on writing as its own version does, into tables that have changed.
    """
    found = await known_revision(connection)
    if found == revision:
        return False
    if found and await is_served(connection):
        raise SetupError(
            "An older Fero is still serving this database, which cannot be migrated under it: "
            "stop every node, and then try again."
        )
    return True


async def upgrade(url: str, signer: Signer | None, revision: str = REVISIONS[-1]) -> None:
    """Runs the migrations, for a caller who is inside `exclusively` and has asked `may_migrate`."""
    from infra import migrator  # importing SQLAlchemy is half of a command's start-up

    await migrator.upgrade(await _connect(url), revision, signer)


async def is_served(connection: PlainConnection) -> bool:
    """Returns whether any node serves the database.

    One does if the heartbeat is being written, or if a stalled node that wrote it is still
    connected. No clocks are compared, since the nodes' may be wrong.
    """
    version = "SELECT xmin::text FROM heartbeat"
    first = await connection.fetchval(version)
    for _ in range(round(_WATCH_SECONDS / _POLL_SECONDS)):
        await asyncio.sleep(_POLL_SECONDS)
        if await connection.fetchval(version) != first:
            return True
    stalled = """SELECT true FROM pg_stat_activity
        WHERE datname = current_database() AND query LIKE ANY($1)"""
    return bool(await connection.fetchval(stalled, _BEATS))


async def required_revision(url: str) -> str:
    """Returns the database's revision. Refuses one that is empty, or from a newer Fero."""
    async with single_connection(url) as connection:
        if revision := await known_revision(connection):
            return revision
    raise SetupError(
        "The database has none of Fero's tables: check FERO_DATABASE_URL, or run `fero serve` "
        "or `fero migrate`."
    )


async def require_current(url: str) -> None:
    """Refuses a database of any other version. A command must not migrate one under its server."""
    await _require_suitable(url)
    if await required_revision(url) != REVISIONS[-1]:
        raise SetupError(
            "The database is from an older Fero: use that version's command, or stop every node "
            "and run `fero migrate`."
        )


async def has_table(connection: PlainConnection, name: str) -> bool:
    return bool(await connection.fetchval("SELECT to_regclass($1) IS NOT NULL", name))


async def has_tables(url: str) -> bool:
    """Returns whether the database has tables, other than those of Postgres and extensions."""
    query = """SELECT true FROM pg_class c WHERE relkind IN ('r', 'p') AND relpersistence <> 't'
        AND relnamespace::regnamespace::text NOT IN ('pg_catalog', 'information_schema')
        AND NOT EXISTS (SELECT FROM pg_depend WHERE objid = c.oid AND deptype = 'e')"""
    await _require_suitable(url)
    async with single_connection(url) as connection:
        return bool(await connection.fetchval(query))


async def require_writer(connection: PlainConnection) -> None:
    """Refuses a role that may not write to Fero's tables. Without a migration, none has tried."""
    if not await connection.fetchval("SELECT has_table_privilege('events', 'INSERT')"):
        raise SetupError(
            "The role in FERO_DATABASE_URL may not write to Fero's tables: use their owner."
        )


async def known_revision(connection: PlainConnection) -> str | None:
    """Returns the database's revision, or None if it is empty. Refuses a newer one."""
    if not await has_table(connection, "alembic_version"):
        return None
    revision: str | None = await connection.fetchval("TABLE alembic_version")
    if revision and revision not in REVISIONS:
        raise SetupError(f"The database is from a newer Fero (revision {revision}): upgrade.")
    return revision


async def _require_suitable(url: str) -> None:
    async with single_connection(url) as one, single_connection(url) as other:
        backends = [
            {await connection.fetchval("SELECT pg_backend_pid()") for _ in range(3)}
            for connection in (one, other)
        ]
        encoding = await one.fetchval("SHOW server_encoding")
    _check_encoding(encoding)
    _check_sessions(backends)


def _check_encoding(encoding: str) -> None:
    if encoding not in ("UTF8", "SQL_ASCII"):  # the latter keeps bytes as they come
        raise SetupError(
            f"The database at FERO_DATABASE_URL is in {encoding}, which cannot hold every name: "
            "create one with ENCODING 'UTF8'."
        )


def _check_sessions(backends: list[set[int]]) -> None:
    """Refuses a pooler in transaction mode, where clients share a backend or move between them.

    Session settings would be lost there, and one process could run another's prepared statement.
    """
    if any(len(seen) > 1 for seen in backends) or backends[0] == backends[1]:
        raise SetupError(
            "FERO_DATABASE_URL leads to a pooler in transaction mode: "
            "use session mode, or connect to Postgres itself."
        )


@asynccontextmanager
async def single_connection(url: str) -> AsyncIterator[PlainConnection]:
    """Opens a single connection, and turns its errors into a one-line `SetupError`.

    It names no prepared statement, and so leaves none behind in a pooler.
    """
    connection = await _connect(url, statement_cache_size=0, command_timeout=TIMEOUT_SECONDS)
    try:
        yield connection
        await connection.close()
    except (OSError, asyncpg.PostgresError, asyncpg.InterfaceError) as error:
        reason = str(error) or "no answer"
        raise SetupError(f"Cannot query Postgres, check FERO_DATABASE_URL: {reason}") from error
    finally:
        connection.terminate()


async def _connect(url: str, **options: Any) -> PlainConnection:
    try:
        return await connect(url, timeout=TIMEOUT_SECONDS, **options)
    except ssl.SSLCertVerificationError as error:
        raise SetupError(
            f"Cannot verify Postgres's certificate ({error.verify_message}): check the host in "
            "FERO_DATABASE_URL, or add `sslrootcert=FILE` with your provider's root certificate."
        ) from error
    except (OSError, asyncpg.PostgresError, asyncpg.InternalClientError) as error:
        reason = str(error) or "no answer"
        raise SetupError(
            f"Cannot connect to Postgres, check FERO_DATABASE_URL: {reason}"
        ) from error
    except (ValueError, OverflowError, IndexError) as error:
        reason = str(error).partition("\n")[0]
        if reason.startswith(("`sslmode`", "root certificate")):  # these quote no password
            raise SetupError(f"Cannot use TLS, check FERO_DATABASE_URL: {reason}") from error
        raise MalformedUrl("FERO_DATABASE_URL", "postgresql://user:password@host:5432/db") from None
