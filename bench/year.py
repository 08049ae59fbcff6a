"""Times a league's calendar over HTTP, while a game is being played."""

import asyncio
from collections.abc import Awaitable
from datetime import UTC, datetime, timedelta

import click
import httpx
from msgspec import Raw

from bench import servers
from bench.stalls.bystander import beside
from fero_client import Client


async def report(url: str, label: str, work: Awaitable[object]) -> None:
    _, meanwhile = await beside(url, work)
    click.echo(f"| {label} | {1000 * meanwhile.seconds:.0f} | {meanwhile.move():.0f} |")


async def time_calendar(url: str, organiser: Client, events: int) -> None:
    league = (await organiser.api.create_league(name="U Fera")).id
    plan = {"name": "Friday", "format": "swiss", "rounds": 3, "league": league, "place": "U Fera"}
    for day in range(events):
        more = {"starts_at": datetime.now(UTC) + timedelta(day), "description": "Cards. " * 30}
        await organiser.request("POST", "/v1/tournaments", Raw, plan | more)
    for case in "after a change", "unchanged":
        async with httpx.AsyncClient(base_url=url, timeout=60) as app:
            await report(url, f"A calendar of {events:,} events, {case}", fetch(app, league))


async def fetch(app: httpx.AsyncClient, league: str) -> None:
    (await app.get(f"/v1/leagues/{league}/calendar.ics")).raise_for_status()


async def measure(url: str) -> None:
    click.echo("| Request | ms | The slowest move meanwhile, ms |\n|---|---|---|")
    async with Client(url) as organiser:
        await organiser.register("Organiser")
        for events in 1, 10, 1000:
            await time_calendar(url, organiser, events)


@click.command(help=__doc__)
def main() -> None:
    with servers.data_folder() as data, servers.fero(data) as server:
        asyncio.run(measure(server.url))


if __name__ == "__main__":
    main()
