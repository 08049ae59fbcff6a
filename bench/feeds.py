"""A player's feed: how long a backlog takes, and what telling a whole knockout costs."""

import asyncio
import time
from collections.abc import Awaitable

import click
import httpx
from msgspec import json

from bench import servers
from bench.tournaments import bystanders, enter_result
from fero_client import Client
from service.cli.demo import host


async def _row(url: str, label: str, size: int, work: Awaitable[object]) -> None:
    async def timed() -> None:
        began = time.perf_counter()
        await work
        taken.append(1000 * (time.perf_counter() - began))

    taken = list[float]()
    async with bystanders(url) as table:
        moves = await table.latencies_during(timed())
    click.echo(f"| {label} | {size:,} | {taken[0]:.0f} | {1000 * max(moves):.0f} |")


async def _backlog(url: str, size: int) -> None:
    """Each game that its only player leaves has ended, which is one notice."""

    async def catch_up() -> None:
        heard = 0
        async with http.stream("GET", "/v1/players/me/stream?after=0") as stream:
            async for line in stream.aiter_lines():
                heard += len(json.decode(line[5:])["notices"]) if line.startswith("data:") else 0
                if heard == size:
                    return

    async with httpx.AsyncClient(base_url=url, trust_env=False) as http:
        player = (await http.post("/v1/players", json={"name": "Away"})).json()
        http.headers["authorization"] = f"Bearer {player['token']}"
        for _ in range(size):
            game = (await http.post("/v1/games", json={"seats": 3})).json()
            await http.post(f"/v1/games/{game['id']}/leave")
        await _row(url, "A backlog of notices", size, catch_up())


async def _knockout(url: str, size: int) -> None:
    async with Client(url) as organiser:
        await organiser.register("Organiser")
        id_ = await host(organiser, name="Cup", format="knockout", venue="offline")
        roster = "\n".join(["Name", *(f"Player {number}" for number in range(size))])
        await organiser.api.import_roster(id_, roster.encode())
        *tables, last = (await organiser.api.seat_round(id_)).tables
        for table in tables:
            await enter_result(organiser, id_, table)
        await _row(url, "A result that knocks half out", size, enter_result(organiser, id_, last))
        await _row(url, "Seating the other half", size, organiser.api.seat_round(id_))


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option("--size", "sizes", default=[200, 2000], multiple=True)
def main(sizes: list[int]) -> None:
    click.echo("| | Notices or entrants | ms | Another table's slowest move, ms |")
    with servers.data_folder() as data, servers.fero(data) as server:
        for measure in (_backlog, _knockout):
            for size in sizes:
                asyncio.run(measure(server.url, size))


if __name__ == "__main__":
    main()
