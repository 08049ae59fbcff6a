"""Brings a database up to date, however many nodes start at once."""

import ssl
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from importlib.resources import files
from typing import Any

import asyncpg

from infra.connecting import PlainConnection, connect
from infra.database import PATIENCE_SECONDS
from infra.errors import MalformedUrl, SetupError
from infra.proof.signing import Signer

REVISIONS = sorted(
    script.name.partition("_")[0]
    for script in (files("migrations") / "versions").iterdir()
    if script.name.endswith(".py")
)
"""Oldest first. A script's name begins with its revision."""


async def migrate(url: str, revision: str = REVISIONS[-1], signer: Signer | None = None) -> None:
    """A migration that seals stored history needs the `signer`."""
    await _require_suitable(url)
    if await revision_of(url) != revision:
        from infra.migrator import upgrade  # importing SQLAlchemy is half of a command's start-up

        await upgrade(await _connect(url), revision, signer)


async def revision_of(url: str) -> str | None:
    async with _visit(url) as connection:
        with suppress(asyncpg.UndefinedTableError):
            revision: str | None = await connection.fetchval("TABLE alembic_version")
            return revision
    return None


async def required_revision(url: str) -> str:
    """For a command, which would otherwise set up whatever database a mistyped URL names."""
    if revision := await revision_of(url):
        return revision
    raise SetupError(
        "The database has none of Fero's tables: check FERO_DATABASE_URL, or run `fero serve`."
    )


async def has_tables(url: str) -> bool:
    """Other than those of Postgres and its extensions."""
    query = """SELECT true FROM pg_class c WHERE relkind IN ('r', 'p') AND relpersistence <> 't'
        AND relnamespace::regnamespace::text NOT IN ('pg_catalog', 'information_schema')
        AND NOT EXISTS (SELECT FROM pg_depend WHERE objid = c.oid AND deptype = 'e')"""
    await _require_suitable(url)
    async with _visit(url) as connection:
        return bool(await connection.fetchval(query))


async def require_writer(url: str) -> None:
    """A database that is up to date is not migrated, so nothing else has tried to write to it."""
    async with _visit(url) as connection:
        if not await connection.fetchval("SELECT has_table_privilege('events', 'INSERT')"):
            raise SetupError(
                "The role in FERO_DATABASE_URL may not write to Fero's tables: use their owner."
            )


async def _require_suitable(url: str) -> None:
    async with _visit(url) as one, _visit(url) as other:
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
    """Behind a pooler in transaction mode, clients share a backend or move between several.

    Our settings would be lost there, and one process could run another's prepared statement.
    """
    if any(len(seen) > 1 for seen in backends) or backends[0] == backends[1]:
        raise SetupError(
            "FERO_DATABASE_URL leads to a pooler in transaction mode: "
            "use session mode, or connect to Postgres itself."
        )


@asynccontextmanager
async def _visit(url: str) -> AsyncIterator[PlainConnection]:
    """It names no prepared statement, and so leaves none behind in a pooler."""
    connection = await _connect(url, statement_cache_size=0, command_timeout=PATIENCE_SECONDS)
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
        return await connect(url, timeout=PATIENCE_SECONDS, **options)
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
