"""`fero demo`: a tournament of bots, played as any outside client would play it."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import aclosing, suppress
from typing import Unpack, get_args

import click
from tqdm import tqdm

from domain.bots.simple import choose
from domain.tournament.plan import MOST_ROUNDS, Format
from fero_client import Action, Client, Game, Refused, Unreachable, View
from fero_client.api import bodies
from fero_client.api import replies as r
from service.cli.terminal import printable, say

_NAMES = ("Alena", "Bohouš", "Dáša", "Franta", "Hanka", "Jirka",
          "Květa", "Luboš", "Milada", "Pepa", "Růžena", "Vašek")  # fmt: skip


@click.command(context_settings={"show_default": True})
@click.option("--url", default="http://127.0.0.1:8000", help="Where `fero serve` is running.")
@click.option("--players", default=12, type=click.IntRange(3, 400))
@click.option(
    "--rounds", default=3, type=click.IntRange(1, MOST_ROUNDS), help="A knockout ignores it."
)
@click.option("--format", "format_", default="swiss", type=click.Choice(get_args(Format)))
def demo(url: str, players: int, rounds: int, format_: Format) -> None:
    """Play a tournament of bots on a running server, and print the standings."""
    try:
        tournament, rows = asyncio.run(_demo(url, players, rounds, format_))
    except Unreachable as error:
        hint = "Start `fero serve`, or give --url."
        raise click.ClickException(printable(f"{error} {hint}")) from error
    except Refused as error:
        raise click.ClickException(printable(f"The server refused: {error}")) from error
    say(f"{'Rank':>4}  {'Name':<12}{'Points':>7}{'Opponents':>11}{'Firsts':>8}  Places")
    for row in rows:
        ties, places = row.tie_breaks, " ".join(str(r.place or "-") for r in row.results)
        say(
            f"{row.rank:>4}  {row.name:<12}{row.points:>7.2f}"
            f"{ties.opponents_mean:>11.2f}{ties.first_places:>8}  {places}"
        )
    say(f"With their workings: {url.rstrip('/')}/v1/tournaments/{tournament}/standings")


async def _demo(
    url: str, players: int, rounds: int, format_: Format
) -> tuple[str, list[r.StandingRow]]:
    async with Client(url, socket=True) as organiser:
        tournament = await host(organiser, name="Demo", format=format_, rounds=rounds)
        bots = await enter(tournament, [organiser.with_token(None) for _ in range(players)])
        with tqdm(total=0, unit=" games") as progress:

            async def play_table(table: r.TableView) -> None:
                await asyncio.gather(*(play(bots[id_], str(table.game)) for id_ in table.entrants))
                progress.update()

            async for round_ in each_round(organiser, tournament):
                to_come = 0 if format_ == "knockout" else rounds - round_.number
                progress.total = progress.n + len(round_.tables) * (1 + to_come)
                progress.set_description(f"Round {round_.number}")
                await asyncio.gather(*map(play_table, round_.tables))
        return tournament, [row async for row in organiser.api.get_standings(tournament)]


async def host(organiser: Client, **plan: Unpack[bodies.NewTournament]) -> str:
    """Creates a tournament whose rounds follow one another by themselves, and returns its id."""
    await organiser.register("Organiser")
    plan.setdefault("auto_advance", True)
    plan.setdefault("pause_seconds", 0)
    return (await organiser.api.create_tournament(**plan)).id


async def enter(tournament: str, clients: Sequence[Client]) -> dict[str, Client]:
    """Registers each client as a bot and enters it. Returns the clients by entrant."""
    bots = {}
    for number, bot in enumerate(clients):
        namesakes, first = divmod(number, len(_NAMES))
        name = f"{_NAMES[first]} {namesakes + 1}" if namesakes else _NAMES[first]
        await bot.register(name, bot=True)
        bots[(await bot.api.add_entrant(tournament)).id] = bot
    return bots


async def each_round(organiser: Client, tournament: str) -> AsyncIterator[r.TournamentRound]:
    """Seats the first round, and yields it and each later one until the tournament is over."""
    yield (round_ := await organiser.api.seat_round(tournament))
    async with aclosing(organiser.seating(tournament)) as feed:
        async for seating in feed:
            if seating.tournament.status in ("finished", "cancelled"):
                return
            if seating.round and seating.round.number > round_.number:
                yield (round_ := seating.round)


async def play(client: Client, id_: str) -> None:
    if game := await check_in(client, id_):
        await game.play(_bot)


def _bot(view: View) -> Action | None:
    return choose(view.you, view.seq) if view.you else None


async def check_in(client: Client, game: str) -> Game | None:
    """Joins the game, or returns None if it is too late."""
    with suppress(Refused):
        return await client.join(game)
    return None
