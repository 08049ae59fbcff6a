"""The bytes that Postgres holds for each game. Needs Node.js 20 or newer."""

import asyncio

import click

from bench import loads, servers
from infra.database import Database, open_database
from infra.embedded import running_urls

EVENTS = 535
"""The length of a usual game of four."""


async def bytes_per_game(database: Database) -> dict[str, float]:
    """Returns each table's growth, with its indexes, for every `EVENTS` events in the log."""
    rows = await database.fetch(
        """SELECT relname, pg_relation_size(relid) + pg_indexes_size(relid) AS size,
            (SELECT count(*) FROM events)
        FROM pg_stat_user_tables WHERE pg_relation_size(relid) > 0 ORDER BY size DESC"""
    )
    return {table: size * EVENTS / events for table, size, events in rows}


async def _report(url: str) -> None:
    async with open_database(url) as database:
        [(games,)] = await database.fetch("SELECT count(*) FROM endings")
        sizes = await bytes_per_game(database)
    click.echo(f"{games:,} games were finished. Bytes for {EVENTS} events, with indexes:")
    for table, size in sizes.items():
        if size >= 100:
            click.echo(f"  {table}: {size:,.0f}")
    lasting = sum(sizes.values()) - sizes["idempotency_keys"]
    click.echo(f"All but the keys, which go after a day: {lasting:,.0f}")


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option("--tables", default=30)
@click.option("--seconds", default=60)
def main(tables: int, seconds: int) -> None:
    with servers.data_folder() as data, servers.fero(data) as server:
        loads.run(loads.FERO, server, tables=tables, seconds=seconds, socket=1)
        urls = running_urls(data)
        assert urls is not None
        asyncio.run(_report(urls.database))


if __name__ == "__main__":
    main()
