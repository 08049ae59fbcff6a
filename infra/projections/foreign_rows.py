"""Finds and deletes foreign rows: those filed under a stream whose kind never writes the table."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from infra.database import Database
from infra.projections.rebuilding import LONG_SECONDS


class ReadModel(NamedTuple):
    table: str
    column: str
    prefixes: tuple[str, ...]
    """The id prefixes of the streams that write this table."""


async def find(database: Database, models: Sequence[ReadModel]) -> dict[str, list[str]]:
    """Returns each stream that has foreign rows, with the tables that hold them."""
    found: dict[str, list[str]] = {}
    async with database.connection() as connection:
        for table, column, prefixes in models:
            query = f"SELECT DISTINCT {column} FROM {table} WHERE NOT {column} ^@ ANY($1)"
            for (stream,) in await connection.fetch(query, prefixes, timeout=LONG_SECONDS):
                found.setdefault(stream, []).append(table)
    return found


async def drop(database: Database, models: Sequence[ReadModel], but: Collection[str]) -> None:
    """Deletes foreign rows, except those of the streams in `but`."""
    async with database.connection() as connection:
        for table, column, prefixes in models:
            query = f"DELETE FROM {table} WHERE NOT {column} ^@ ANY($1) AND {column} <> ALL($2)"
            await connection.execute(query, prefixes, but, timeout=LONG_SECONDS)
