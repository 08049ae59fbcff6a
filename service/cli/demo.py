"""`fero demo`: a tournament of bots, played as any outside client would play it."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, aclosing
from typing import get_args

import click
from tqdm import tqdm

from domain.bots.simple import choose
from domain.game.view import View
from domain.tournament.plan import MOST_ROUNDS, Format
from domain.value import Value
from service.cli.client import Client, Refused, Unreachable
from service.cli.terminal import printable, say
from service.tournaments import replies as r

_POLL_SECONDS = 0.2
_OUTDATED = {"stale", "wrong_phase", "not_seated", "nothing_to_call", "nothing_to_accept"}
"""Refusals that only mean that the table has moved on, so that a newer view is on its way."""
_NAMES = ("Alena", "Bohouš", "Dáša", "Franta", "Hanka", "Jirka",
          "Květa", "Luboš", "Milada", "Pepa", "Růžena", "Vašek")  # fmt: skip


class Acted(Value, frozen=True):
    view: View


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
        path, rows = asyncio.run(_demo(url, players, rounds, format_))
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
    say(f"With their workings: {url.rstrip('/')}{path}/standings")


async def _demo(
    url: str, players: int, rounds: int, format_: Format
) -> tuple[str, list[r.StandingRow]]:
    async with AsyncExitStack() as stack:
        organiser = await stack.enter_async_context(Client([url]))
        path = await host(organiser, format=format_, rounds=rounds)
        clients = [await stack.enter_async_context(Client([url])) for _ in range(players)]
        bots = await enter(path, clients)
        with tqdm(total=0, unit=" games") as progress:

            async def play_table(table: r.TableView) -> None:
                await asyncio.gather(*(play(bots[id_], str(table.game)) for id_ in table.entrants))
                progress.update()

            async for round_ in each_round(organiser, path):
                to_come = 0 if format_ == "knockout" else rounds - round_.number
                progress.total = progress.n + len(round_.tables) * (1 + to_come)
                progress.set_description(f"Round {round_.number}")
                await asyncio.gather(*map(play_table, round_.tables))
        return path, (await organiser.get(f"{path}/standings", r.Standings)).items


async def host(organiser: Client, **plan: object) -> str:
    """Creates a tournament whose rounds follow one another by themselves, and returns its path."""
    await organiser.register("Organiser")
    usual = {"name": "Demo", "auto_advance": True, "pause_seconds": 0}
    tournament = await organiser.post("/v1/tournaments", r.TournamentDetails, usual | plan)
    return f"/v1/tournaments/{tournament.id}"


async def enter(path: str, clients: Sequence[Client]) -> dict[str, Client]:
    """Registers each client as a bot and enters it. Returns the clients by entrant."""
    bots = {}
    for number, bot in enumerate(clients):
        namesakes, name = divmod(number, len(_NAMES))
        await bot.register(f"{_NAMES[name]} {namesakes + 1}" if namesakes else _NAMES[name], True)
        bots[(await bot.post(f"{path}/entrants", r.EntrantView)).id] = bot
    return bots


async def each_round(organiser: Client, path: str) -> AsyncIterator[r.TournamentRound]:
    """Seats the first round, and yields it and each later one until the tournament is over."""
    yield (round_ := await organiser.post(f"{path}/rounds", r.TournamentRound))
    while (details := await organiser.get(path, r.TournamentDetails)).status != "finished":
        if len(details.seated_rounds) > round_.number:
            round_ = await organiser.get(f"{path}/rounds/{round_.number + 1}", r.TournamentRound)
            yield round_
        else:
            await asyncio.sleep(_POLL_SECONDS)


async def play(bot: Client, game: str) -> None:
    if not await check_in(bot, game):
        return
    seen = 0
    async with aclosing(bot.views(game)) as views:
        async for view in views:
            # A reply can overtake the stream, whose older views are then not worth acting on.
            if view.you and view.seq >= seen and (action := choose(view.you, view.seq)):
                try:
                    seen = (await bot.post(f"/v1/games/{game}/commands", Acted, action)).view.seq
                except Refused as refusal:
                    if refusal.code not in _OUTDATED:
                        raise


async def check_in(bot: Client, game: str) -> bool:
    """Joins the game, or returns False if it is too late.

    It retries, because a round is announced a moment before its games exist.
    """
    for attempt in range(1, 25):
        try:
            await bot.post(f"/v1/games/{game}/join", View)
            return True
        except Refused as refusal:
            if refusal.code != "not_found":
                break
        await asyncio.sleep(attempt * _POLL_SECONDS / 4)
    return False
