"""Reaching into Postgres from a test."""

import asyncio
import re
import secrets
from concurrent.futures import ThreadPoolExecutor
from functools import cache

import asyncpg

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
    """Every row of every table, as one text. Bytes are in hex."""
    tables = sql(url, "SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
    rows = " UNION ALL ".join(f"SELECT t::text FROM {name} t" for (name,) in tables)
    return "\n".join(row for (row,) in sql(url, rows))


def revision_of(url):
    return sql(url, "TABLE alembic_version")[0][0]


def tamper(url, query, *args):
    """As a superuser can: with the triggers that keep the log append-only switched off."""
    return sql(url, query, *args, session_replication_role="replica")


def lose_events(url, stream, after):
    """As a failover to a standby that is behind would."""
    for table, column in (("idempotency_keys", "last_seq"), ("events", "seq")):
        tamper(url, f"DELETE FROM {table} WHERE stream = $1 AND {column} > $2", stream, after)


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
