"""Finds and deletes read models' rows that name a stream whose kind has no such rows."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from infra.database import Database
from infra.projections.rebuilding import LONG_SECONDS


class ReadModel(NamedTuple):
    table: str
    column: str
    prefixes: tuple[str, ...]
    """How the ids of the streams that write it begin."""


async def find(database: Database, models: Sequence[ReadModel]) -> dict[str, list[str]]:
    """The tables that hold such rows, by the stream named."""
    found: dict[str, list[str]] = {}
    async with database.connection() as connection:
        for table, column, prefixes in models:
            query = f"SELECT DISTINCT {column} FROM {table} WHERE NOT {column} ^@ ANY($1)"
            for (stream,) in await connection.fetch(query, prefixes, timeout=LONG_SECONDS):
                found.setdefault(stream, []).append(table)
    return found


async def drop(database: Database, models: Sequence[ReadModel], but: Collection[str]) -> None:
    """Deletes such rows, except those that name one of the streams given."""
    async with database.connection() as connection:
        for table, column, prefixes in models:
            query = f"DELETE FROM {table} WHERE NOT {column} ^@ ANY($1) AND {column} <> ALL($2)"
            await connection.execute(query, prefixes, but, timeout=LONG_SECONDS)
