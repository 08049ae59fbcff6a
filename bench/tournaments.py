"""Seating and standings of large Swiss tournaments over HTTP, while a game is being played."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Iterable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from statistics import median

import click
from msgspec import Raw

from bench import servers
from domain.game.commands import Draw
from domain.game.view import View
from domain.tournament.plan import Venue
from fero_client import Client
from fero_client.api.replies import TableView
from service.cli.demo import host

ROUNDS = 5
_SECONDS_BETWEEN_MOVES = 0.02


class Bystanders:
    """A table of three that does nothing but draw, and times each move."""

    def __init__(self, players: Sequence[Client], view: View) -> None:
        self._players = players
        self._view = view

    async def latencies_during(self, work: Awaitable[object]) -> list[float]:
        working, latencies = asyncio.ensure_future(work), []
        while not working.done():
            latencies.append(await _timed(self._move()))
            await asyncio.wait([working], timeout=_SECONDS_BETWEEN_MOVES)
        await working
        return latencies

    async def _move(self) -> None:
        view = self._view
        assert view.round is not None
        assert view.round.turn is not None
        api = self._players[view.round.turn].api
        self._view = (await api.send_command(view.id, Draw(after=view.seq))).view


@asynccontextmanager
async def bystanders(url: str) -> AsyncIterator[Bystanders]:
    async with AsyncExitStack() as stack:
        players = [await stack.enter_async_context(Client(url)) for _ in range(3)]
        for player in players:
            await player.register("Bystander", bot=True)
        view = await players[0].api.create_game(
            seats=3, public=True, turn_seconds=None, pause_seconds=0
        )
        for player in players[1:]:
            view = await player.api.join_game(view.id)
        yield Bystanders(players, view)


async def new_swiss(organiser: Client, players: int, venue: Venue) -> str:
    id_ = await host(
        organiser,
        name="Swiss",
        format="swiss",
        rounds=ROUNDS,
        venue=venue,
        auto_advance=False,
        check_in_seconds=86_400,
    )
    roster = "\n".join(["Name", *(f"Player {number}" for number in range(players))])
    await organiser.api.import_roster(id_, roster.encode())
    return id_


async def seat(url: str, organiser: Client, id_: str, label: str) -> list[TableView]:
    """Prints a row. Online, the reply comes once all the games are open."""
    async with bystanders(url) as table:
        began = time.perf_counter()
        seating = asyncio.create_task(organiser.api.seat_round(id_))
        ended: list[float] = []
        seating.add_done_callback(lambda _: ended.append(time.perf_counter()))
        moves = await table.latencies_during(seating)
    round_ = seating.result()
    click.echo(f"| {label} | {round_.number} | {ended[0] - began:.2f} | {_spread(moves)} |")
    return round_.tables


async def enter_result(organiser: Client, id_: str, table: TableView, order: int = 1) -> None:
    places = {entrant: place for place, entrant in enumerate(table.entrants[::order], 1)}
    await organiser.api.enter_result(id_, table.id, places=places)


async def time_standings(
    organiser: Client, id_: str, tables: Iterable[TableView]
) -> dict[str, list[float]]:
    fresh, again, standings = [], [], f"/v1/tournaments/{id_}/standings"
    for table in tables:
        await enter_result(organiser, id_, table, order=-1)
        fresh.append(await _timed(organiser.request("GET", standings, Raw)))
        again.append(await _timed(organiser.request("GET", standings, Raw)))
    return {"just after a result": fresh, "unchanged": again}


async def measure(url: str, fields: Sequence[int]) -> None:
    click.echo("| Seating | Round | Seconds | A move meanwhile: median, ms | Slowest, ms |")
    click.echo("|---|---|---|---|---|")
    async with bystanders(url) as table:
        click.echo(f"| none | | | {_spread(await table.latencies_during(asyncio.sleep(2)))} |")
    standings = {}
    async with Client(url) as organiser:
        for players in fields:
            id_ = await new_swiss(organiser, players, "online")
            await seat(url, organiser, id_, f"{players:,} online")
            id_ = await new_swiss(organiser, players, "offline")
            for _ in range(ROUNDS):
                tables = await seat(url, organiser, id_, f"{players:,} offline")
                for seated in tables:
                    await enter_result(organiser, id_, seated)
            standings[players] = await time_standings(organiser, id_, tables[:30])

    click.echo("\n| Standings, up to 1,000 rows | Median, ms | Slowest, ms |\n|---|---|---|")
    for players, cases in standings.items():
        for case, seconds in cases.items():
            click.echo(f"| {players:,} players, {case} | {_spread(seconds)} |")


async def _timed(work: Awaitable[object]) -> float:
    began = time.perf_counter()
    await work
    return time.perf_counter() - began


def _spread(seconds: Sequence[float]) -> str:
    return f"{1000 * median(seconds):.1f} | {1000 * max(seconds):.0f}"


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option("--players", default=[1_000, 10_000], multiple=True, help="May be repeated.")
def main(players: tuple[int, ...]) -> None:
    with servers.data_folder() as data, servers.fero(data) as server:
        asyncio.run(measure(server.url, players))


if __name__ == "__main__":
    main()
