"""Bots play through the Python client, over REST and SSE and over one socket."""

import asyncio
import time
from contextlib import AsyncExitStack

import click

from bench import servers
from fero_client import Client, Play, View

SEATS = 4


class CountingBot:
    """Lays its longest play, and counts its turns."""

    def __init__(self) -> None:
        self.turns: set[tuple[str, int]] = set()

    def __call__(self, view: View) -> Play | None:
        assert view.you
        assert view.round
        if view.round.turn == view.you.seat:
            self.turns.add((view.id, view.seq))
        return Play(max(view.you.plays, key=len)) if view.you.plays else None


async def keep_playing(players: list[Client], bot: CountingBot) -> None:
    host, *guests = players
    while True:
        first = await host.create_game(seats=SEATS, pause_seconds=0, public=True)
        games = [first, *[await guest.join(first.id) for guest in guests]]
        await asyncio.gather(*(game.play(bot) for game in games))


async def measure(url: str, socket: bool, tables: int, seconds: float) -> tuple[float, float]:
    """Returns the moves a second, and this process's seconds of processor time for each."""
    async with AsyncExitStack() as stack:
        shared = await stack.enter_async_context(Client(url, socket=socket))
        players = [shared.with_token(None) for _ in range(tables * SEATS)]
        for player in players:
            await player.register("Bot", bot=True)
        bot = CountingBot()
        async with asyncio.TaskGroup() as group:
            tasks = [
                group.create_task(keep_playing(players[first : first + SEATS], bot))
                for first in range(0, len(players), SEATS)
            ]
            while len({game for game, _ in bot.turns}) < tables:  # noqa: ASYNC110
                await asyncio.sleep(0.1)
            bot.turns.clear()
            began, used = time.perf_counter(), time.process_time()
            await asyncio.sleep(seconds)
            moves = len(bot.turns)
            figures = moves / (time.perf_counter() - began), (time.process_time() - used) / moves
            for task in tasks:
                task.cancel()
    return figures


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option("--tables", default=[1, 10, 100], multiple=True, help="May be repeated.")
@click.option("--seconds", default=4.0)
def main(tables: tuple[int, ...], seconds: float) -> None:
    click.echo("| Tables of four | Over | Moves/s | The client's processor time a move, µs |")
    click.echo("|---|---|---|---|")
    with servers.data_folder() as data, servers.fero(data) as server:
        for count in tables:
            for name, socket in ("REST and SSE", False), ("One socket", True):
                rate, cost = asyncio.run(measure(server.url, socket, count, seconds))
                click.echo(f"| {count} | {name} | {rate:,.0f} | {cost * 1e6:,.0f} |")


if __name__ == "__main__":
    main()
