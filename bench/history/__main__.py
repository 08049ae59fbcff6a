"""Times every route and command on a short history and on a long one, in turn."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext
from pathlib import Path
from typing import NamedTuple

import click
import httpx

from bench.history import commands
from bench.history.filling import filled
from bench.history.meter import OWN_DATABASE, Meter, Reading
from bench.history.past import Past
from bench.history.table import compared
from bench.history.tour import tour
from bench.history.visitor import Visitor
from bench.servers import data_folder, fero
from infra.database import Database, open_database
from infra.embedded import running_urls

SHORT = 2000


class Site(NamedTuple):
    data: Path
    database: Database
    meter: Meter
    visit: Visitor


@asynccontextmanager
async def _served(data: Path, history: Past) -> AsyncIterator[Site]:
    started = time.perf_counter()
    with fero(data, FERO_WEBHOOK_NETWORKS="127.0.0.1") as server:
        async with httpx.AsyncClient(base_url=server.url, timeout=60, trust_env=False) as http:
            (await http.get("/healthz")).raise_for_status()
            start_up = Reading(1000 * (time.perf_counter() - started), 0)
            urls = running_urls(data)
            assert urls is not None
            own_url = urls.database.replace("/postgres?", f"/{OWN_DATABASE}?")
            async with open_database(urls.database) as database, open_database(own_url) as own:
                await database.fetch("UPDATE webhooks SET url = $1", server.url)
                meter = Meter(own)
                meter.readings[commands.label("serve")].append(start_up)
                yield Site(data, database, meter, Visitor(http, meter, history))


async def _compare(folders: list[tuple[Path, Past]], runs: int, upkeep: bool) -> list[Meter]:
    async with _served(*folders[0]) as short, _served(*folders[1]) as long:
        for _ in range(runs):
            for site in (short, long):
                await tour(site.visit)
                await commands.time_chores(site.meter, site.database)
        for site in (short, long):
            await commands.time_commands(site.meter, site.visit, site.data)
            if upkeep:
                await commands.time_upkeep(site.meter, site.database, site.data)
            if missing := commands.untimed(site.meter, upkeep):
                raise SystemExit(f"These commands were not timed: {', '.join(missing)}.")
        return [short.meter, long.meter]


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option("--games", default=100_000, type=click.IntRange(min=SHORT + 1))
@click.option("--keep", type=click.Path(path_type=Path), help="Keep the databases here, for reuse.")
@click.option("--runs", default=5, type=click.IntRange(min=1), help="Visits to each route.")
@click.option("--upkeep", is_flag=True, help="Also time audit, rebuild, backup and restore.")
@click.option("--all", "everything", is_flag=True, help="List every case, not only what grew.")
def main(games: int, keep: Path | None, runs: int, upkeep: bool, everything: bool) -> None:
    with nullcontext(keep.absolute()) if keep else data_folder() as root:
        root.mkdir(parents=True, exist_ok=True)
        folders = [(root / str(n), filled(root / str(n), n)) for n in (SHORT, games)]
        short, long = asyncio.run(_compare(folders, runs, upkeep))
    click.echo(f"Short is {SHORT:,} games, and long {games:,}.\n")
    click.echo("\n".join(compared(short, long, everything)))


if __name__ == "__main__":
    main()
