"""Rosters, claims, merges and undoing in leagues of several sizes, while a game is being played."""

import asyncio
import random
from collections.abc import Awaitable
from typing import Any

import click
from msgspec import json

from bench import servers
from bench.stalls.bystander import beside
from fero_client import Client

_SYLLABLES = ["ba", "čer", "do", "há", "jí", "ko", "lu", "mě", "no", "pa", "ří", "sta", "ve", "žá"]


def names(count: int, seed: int) -> list[str]:
    dice, made = random.Random(seed), dict[str, None]()
    while len(made) < count:
        made[" ".join("".join(dice.choices(_SYLLABLES, k=k)).title() for k in (3, 4))] = None
    return list(made)


class Timer:
    """Keeps each request's time, and that of the slowest move at another table meanwhile."""

    def __init__(self, url: str) -> None:
        self._url = url
        self.rows: dict[str, list[str]] = {}

    async def __call__(self, label: str, request: Awaitable[bytes]) -> Any:
        reply, meanwhile = await beside(self._url, request)
        cell = f"{1000 * meanwhile.seconds:,.0f} ({meanwhile.move():.0f})"
        self.rows.setdefault(label, []).append(cell)
        return json.decode(reply)


async def one_league(url: str, timer: Timer, size: int) -> None:
    async with Client(url) as host, Client(url) as player:

        async def ask(method: str, path: str, body: object = None, by: Client = host) -> bytes:
            body = body.encode() if isinstance(body, str) else body
            return await by.request(method, path, bytes, body)

        await host.register("Host")
        await player.register("Player")
        id_ = json.decode(await ask("POST", "/v1/leagues", {"name": "League"}))["id"]
        league, plan = f"/v1/leagues/{id_}", {"format": "swiss", "rounds": 2, "venue": "offline"}
        created = await ask("POST", "/v1/tournaments", plan | {"name": "Cup", "league": id_})
        t, listed = (
            f"/v1/tournaments/{json.decode(created)['id']}",
            names(size * 99 // 100 - 2, size),
        )
        roster = "\n".join(["Name,Club", *(f"{x},Club {n % 9}" for n, x in enumerate(listed))])
        rows = (await timer("Import a roster", ask("POST", f"{t}/roster", roster)))["items"]
        slips = "\n".join(line.replace("sta", "sat", 1) for line in roster.split("\n"))
        await timer("Preview it again, with slips", ask("POST", f"{t}/roster?preview=true", slips))
        late = await timer("Add one by name", ask("POST", f"{t}/entrants", {"name": "Ota Pozdní"}))
        await timer("Enter oneself", ask("POST", f"{t}/entrants", by=player))
        await timer("List up to 1,000 entrants", ask("GET", f"{t}/entrants"))
        table = json.decode(await ask("POST", f"{t}/rounds"))["tables"][0]
        result, places = f"{t}/tables/{table['id']}/result", dict.fromkeys(table["entrants"], 1)
        await timer("Enter a result", ask("PUT", result, {"places": places}))
        await timer("Delete it", ask("DELETE", result))
        await ask("PUT", result, {"places": places})
        entrant = f"{t}/entrants/{late['id']}"
        await timer("Rename", ask("PATCH", entrant, {"name": "Ota Včasný"}))
        other = next(row for row in rows if row["id"] not in places)
        await timer("Merge", ask("POST", f"{entrant}/merge", {"into": other["id"]}))
        await timer("Undo the merge", ask("DELETE", f"{entrant}/merge"))
        link = (await timer("Release a claim", ask("POST", f"{entrant}/claim")))["claim"]
        await timer("Claim", ask("POST", "/v1/claims", {"code": link["code"]}))
        await timer("The season table, up to 1,000 rows", ask("GET", f"{league}/table"))
        await timer("Cancel the tournament", ask("DELETE", t))
        await timer("Reopen it", ask("POST", f"{t}/reopen"))


async def measure(url: str, sizes: tuple[int, ...]) -> None:
    timer = Timer(url)
    await one_league(url, Timer(url), 10)  # starts the process pool
    for size in sizes:
        await one_league(url, timer, size)
    click.echo(f"| Ms (slowest other move) | {' | '.join(f'{x:,} members' for x in sizes)} |")
    click.echo("|---" * (len(sizes) + 1) + "|")
    for label, cells in timer.rows.items():
        click.echo(f"| {label} | {' | '.join(cells)} |")


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option("--members", default=[40, 2_000, 20_000], multiple=True, help="May be repeated.")
def main(members: tuple[int, ...]) -> None:
    with servers.data_folder() as data, servers.fero(data) as server:
        asyncio.run(measure(server.url, members))


if __name__ == "__main__":
    main()
