"""Serves each history, and has the servers take turns at being timed."""

import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import NamedTuple

import httpx

from bench.history import commands
from bench.history.meter import OWN_DATABASE, Meter, Reading
from bench.history.past import Past
from bench.history.routes import time_routes
from bench.history.timed_client import TimedClient
from bench.servers import fero
from infra.database import Database, open_database
from infra.embedded import running_urls


class Site(NamedTuple):
    data: Path
    database: Database
    meter: Meter
    visit: TimedClient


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
                yield Site(data, database, meter, TimedClient(http, meter, history))


async def in_turn(folders: list[tuple[Path, Past]], runs: int, upkeep: bool) -> list[Meter]:
    async with AsyncExitStack() as stack:
        sites = [await stack.enter_async_context(_served(*folder)) for folder in folders]
        for _ in range(runs):
            for site in sites:
                await time_routes(site.visit)
                await commands.time_chores(site.meter, site.database)
        for site in sites:
            await commands.time_commands(site.meter, site.visit, site.data)
            if upkeep:
                await commands.time_upkeep(site.meter, site.database, site.data)
    for site in sites:
        await commands.time_while_stopped(site.meter, site.data)
        if missing := commands.untimed(site.meter, upkeep):
            raise SystemExit(f"These commands were not timed: {', '.join(missing)}.")
    return [site.meter for site in sites]
