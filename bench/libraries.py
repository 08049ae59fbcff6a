"""What the benchmarks of the two client libraries share: their cases and their report."""

import asyncio
from collections.abc import Callable, Sequence
from typing import NamedTuple

import click

from bench import servers
from fero_client import Client, Game, Play, View

WAYS = {"REST and SSE": False, "One socket": True}
FEEDS = 5, 500


class Library(NamedTuple):
    """Each measure takes the server's address, and whether to use the socket."""

    moves: Callable[[str, bool, int, float], Sequence[float]]
    """Given tables and seconds: moves a second, and microseconds of processor time for each."""
    history: Callable[[str, bool, str, str], Sequence[float]]
    """Given a token and a finished game: milliseconds to follow all of it, and to verify."""
    feeds: Callable[[str, bool, int], Sequence[float]]
    """Given a count: milliseconds to open so many feeds of a game, and for a move to reach all."""


def longest_play(view: View) -> Play | None:
    plays = view.you and view.you.plays
    return Play(max(plays, key=len)) if plays else None


async def seated(players: Sequence[Client], rounds: int | None = None) -> list[Game]:
    host, *guests = players
    first = await host.create_game(
        seats=len(players), pause_seconds=0, public=True, rules={"rounds": rounds}
    )
    return [first, *[await guest.join(first.id) for guest in guests]]


async def registered(shared: Client, count: int) -> list[Client]:
    players = [shared.with_token(None) for _ in range(count)]
    await asyncio.gather(*(player.register("Bot", bot=True) for player in players))
    return players


async def _finished_games(url: str) -> tuple[str, list[View]]:
    """Returns a player's token, a short game of theirs, and a long one in which all only draw."""
    async with Client(url, socket=True) as shared:
        players, views = await registered(shared, 3), []
        for rounds, bot in (1, longest_play), (5, lambda _: None):
            games = await seated(players, rounds)
            views.append((await asyncio.gather(*(game.play(bot) for game in games)))[0])
        assert players[0].token
        return players[0].token, views


def _heading(*columns: str) -> None:
    click.echo(f"\n| {' | '.join(columns)} |\n{'|---' * len(columns)}|")


def _row(size: int, way: str, figures: Sequence[float]) -> None:
    click.echo(f"| {size:,} | {way} | {' | '.join(f'{figure:,.0f}' for figure in figures)} |")


def command(library: Library, about: str | None) -> click.Command:
    """Returns the command that measures a library."""

    @click.command(help=about, context_settings={"show_default": True})
    @click.option("--tables", default=[1, 100], multiple=True, help="May be repeated.")
    @click.option("--seconds", default=2.0)
    def main(tables: tuple[int, ...], seconds: float) -> None:
        with servers.data_folder() as data, servers.fero(data) as server:
            token, games = asyncio.run(_finished_games(server.url))
            _heading("Events in a game", "Over", "To follow them all, ms", "To verify it, ms")
            for game in games:
                for way, socket in WAYS.items():
                    _row(game.seq, way, library.history(server.url, socket, token, game.id))
            _heading("Feeds", "Over", "To open them, ms", "For a move to reach all, ms")
            for count in FEEDS:
                for way, socket in WAYS.items():
                    _row(count, way, library.feeds(server.url, socket, count))
            _heading("Tables of four", "Over", "Moves/s", "The client's processor time a move, µs")
            for count in tables:
                for way, socket in WAYS.items():
                    _row(count, way, library.moves(server.url, socket, count, seconds))

    return main
