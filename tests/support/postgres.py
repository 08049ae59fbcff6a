"""Reaching into Postgres from a test."""

import asyncio
import re
import secrets
from concurrent.futures import ThreadPoolExecutor
from functools import cache

import asyncpg

from infra.log.rows import COLUMNS, unpacked
from infra.schema import migrate


def sql(url, query, *args, **settings):
    async def run():
        connection = await asyncpg.connect(url, server_settings=settings)
        try:
            return await connection.fetch(query, *args)
        finally:
            await connection.close()

    return wait_for(run())


def all_rows(url):
    """Every row of every table, as one text. Bytes are in hex, and packed events are unpacked."""
    tables = sql(url, "SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
    rows = " UNION ALL ".join(f"SELECT t::text FROM {name} t" for (name,) in tables)
    texts = [row for (row,) in sql(url, rows)]
    if revision_of(url) >= "0027":
        texts += [row.body.decode() for row in log_rows(url)]
    return "\n".join(texts)


def log_rows(url, stream="%"):
    query = f"SELECT {COLUMNS} FROM events WHERE stream LIKE $1 ORDER BY stream, seq"
    return wait_for(unpacked(sql(url, query, stream)))


def unpack(url, stream):
    """Leaves a game's events as JSON, as the first release stored them, for SQL to alter."""
    query = "UPDATE events SET body = ($2::text[])[seq]::json, packed = NULL WHERE stream = $1"
    tamper(url, query, stream, [row.body.decode() for row in log_rows(url, stream)])


def revision_of(url):
    return sql(url, "TABLE alembic_version")[0][0]


def tamper(url, query, *args):
    """As a superuser can: with the triggers that keep the log append-only switched off."""
    return sql(url, query, *args, session_replication_role="replica")


def lose_events(url, stream, after):
    """As a failover to a standby that is behind would."""
    query = """WITH lost AS (
            DELETE FROM events WHERE stream = $1 AND seq > $2 RETURNING xmin::text, seq
        ) DELETE FROM idempotency_keys
        WHERE stream = $1 AND last_seq > $2 OR (xmin::text, last_seq) IN (TABLE lost)"""
    tamper(url, query, stream, after)


def create_database(url, template="template1"):
    name = f"test_{secrets.token_hex(6)}"
    sql(url, f"CREATE DATABASE {name} TEMPLATE {template}")
    return re.sub(r"(://[^/]*/)[^?]*", rf"\g<1>{name}", url, count=1)


def with_tables(url):
    """A server starts sooner on a database that it need not migrate."""
    wait_for(migrate(url))
    return url


def with_own_database(storage):
    """A new database with tables. Copying one is quicker than migrating."""
    return storage._replace(database=create_database(storage.database, _migrated(storage.database)))


@cache
def _migrated(url):
    return sql(with_tables(create_database(url)), "SELECT current_database()")[0][0]


def wait_for(coroutine):
    with ThreadPoolExecutor() as thread:  # the caller may be inside an event loop
        return thread.submit(asyncio.run, coroutine).result()
