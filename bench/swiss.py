"""An online Swiss on two processes, with drop-outs and one SIGKILL. Checks its standings."""

import asyncio
import os
import signal
import subprocess
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from contextlib import AsyncExitStack, aclosing, suppress
from fractions import Fraction
from functools import partial
from statistics import mean
from typing import NamedTuple

import click

from bench import servers
from domain.game.settings import FEWEST_PLAYERS
from domain.game.view import View
from fero_client import Client, Refused, Resign
from fero_client.api.replies import StandingRow
from infra.embedded import own_servers
from service.cli.demo import check_in, each_round, enter, host, play


class Line(NamedTuple):
    """Of the standings."""

    entrant: str
    points: Fraction
    opponents_mean: Fraction
    first_places: int


class Played(NamedTuple):
    tournament: str
    standings: list[StandingRow]
    games: list[View]
    entrant_of: dict[str, str]


async def play_swiss(
    urls: Sequence[str],
    players: int,
    rounds: int,
    kill_first: Callable[[], object],
    check_in_seconds: float = 20,
) -> Played:
    """Half of the bots begin on each node. The first node dies in the middle round's play."""
    async with AsyncExitStack() as stack:
        organiser, *clients = [
            await stack.enter_async_context(Client(urls[:: -1 if number % 2 else 1]))
            for number in range(players + 1)
        ]
        tournament = await host(
            organiser,
            name="Swiss",
            format="swiss",
            rounds=rounds,
            check_in_seconds=check_in_seconds,
            public=True,
        )
        bots, games = await enter(tournament, clients), list[str]()

        async def withdraw(entrant: str) -> None:
            await bots[entrant].api.set_entrant_status(tournament, entrant, status="withdrawn")

        async def see_through(entrant: str, game: str) -> None:
            await play(bots[entrant], game)

        async def stay_away(entrant: str, game: str) -> None:
            await _wait_for(organiser, game, 0)
            await withdraw(entrant)

        async def walk_out(entrant: str, game: str) -> None:
            await check_in(bots[entrant], game)
            await _wait_for(organiser, game, 0)
            await withdraw(entrant)

        async def resign(entrant: str, game: str) -> None:
            playing = asyncio.create_task(play(bots[entrant], game))
            await _wait_for(organiser, game, 40)
            with suppress(Refused):
                await bots[entrant].api.send_command(game, Resign())
            await playing

        async def kill_during(game: str) -> None:
            await _wait_for(organiser, game, 30)
            kill_first()

        async for round_ in each_round(organiser, tournament):
            seats = [(id_, str(table.game)) for table in round_.tables for id_ in table.entrants]
            games += dict.fromkeys(game for _, game in seats)
            spare = [t.entrants[0] for t in round_.tables if len(t.entrants) > FEWEST_PLAYERS]
            quits = dict(zip(spare, (stay_away, walk_out, resign), strict=False))
            await asyncio.gather(
                *(quits.get(id_, see_through)(id_, game) for id_, game in seats),
                *([kill_during(games[-1])] if round_.number == (rounds + 1) // 2 else []),
            )
        entrants = [entrant async for entrant in organiser.api.list_entrants(tournament)]
        return Played(
            tournament,
            await _standings(organiser, tournament),
            [await organiser.api.get_game(game) for game in games],
            {entrant.player: entrant.id for entrant in entrants},
        )


def recalculated(played: Played) -> list[Line]:
    """From the games' own results, with none of the server's code. Only the lots are taken over."""
    points = defaultdict[str, Fraction](Fraction)
    met, firsts = defaultdict[str, list[str]](list), Counter[str]()
    for game in played.games:
        assert game.result, f"Too few came to {game.id}: allow longer to check in."
        places, n = game.result.places, len(game.seats)
        table = [played.entrant_of[seat.player.id] for seat in game.seats]
        for entrant, seat, place in zip(table, game.seats, places, strict=True):
            shared = range(place, place + places.count(place))
            points[entrant] += 0 if seat.left else mean(Fraction(n - p, n - 1) for p in shared)
            met[entrant] += [other for other in table if other != entrant]
            firsts[entrant] += place == 1
    by_lot = [row.entrant for row in sorted(played.standings, key=lambda row: row.tie_breaks.lot)]
    lines = [
        Line(id_, points[id_], mean([points[x] for x in met[id_]] or [Fraction()]), firsts[id_])
        for id_ in by_lot
    ]
    return sorted(lines, key=lambda line: line[1:], reverse=True)


def as_served(standings: Sequence[StandingRow]) -> list[Line]:
    return [
        Line(
            row.entrant,
            Fraction(row.points_exact),
            Fraction(row.tie_breaks.opponents_mean_exact),
            row.tie_breaks.first_places,
        )
        for row in standings
    ]


async def standings_at(url: str, tournament: str) -> list[StandingRow]:
    async with Client(url) as client:
        return await _standings(client, tournament)


async def _standings(client: Client, tournament: str) -> list[StandingRow]:
    return [row async for row in client.api.get_standings(tournament)]


async def _wait_for(spectator: Client, game: str, seq: int) -> None:
    """Until the game has begun, and has come that far or ended."""
    while True:
        with suppress(Refused):
            async with aclosing((await spectator.game(game)).follow()) as messages:
                async for message in messages:
                    if message.view.status != "waiting" and message.view.seq >= seq:
                        break
            return
        await asyncio.sleep(0.2)  # it is not open yet


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option("--players", default=200, type=click.IntRange(8, 400))
@click.option("--rounds", default=5)
def main(players: int, rounds: int) -> None:
    progress = partial(click.echo, err=True)
    with servers.data_folder() as data, own_servers(data, progress=progress) as urls:
        storage = {"FERO_DATABASE_URL": urls.database, "FERO_REDIS_URL": urls.redis}
        node = partial(servers.fero, data, 1, **storage)
        with node() as first, node() as second:
            kill, began = partial(os.kill, first.pid, signal.SIGKILL), time.monotonic()
            played = asyncio.run(play_swiss([first.url, second.url], players, rounds, kill))
            seconds = time.monotonic() - began
        rebuild = [servers.FERO, "rebuild", "--data", str(data)]
        subprocess.run(rebuild, env=os.environ | storage, check=True)
        with node() as fresh:
            rebuilt = asyncio.run(standings_at(fresh.url, played.tournament))

    withdrawn = sum(row.status == "withdrawn" for row in played.standings)
    click.echo(
        f"{len(played.games)} games and {sum(game.seq for game in played.games):,} events"
        f" in {seconds:.0f} s. Of {players} players, {withdrawn} withdrew."
    )
    checks = {
        "a fresh process after a rebuild": rebuilt == played.standings,
        "a recalculation from the games": recalculated(played) == as_served(played.standings),
    }
    for name, equal in checks.items():
        click.echo(f"The standings {'equal' if equal else 'DIFFER FROM'} those of {name}.")
    if not all(checks.values()):
        raise SystemExit(1)


if __name__ == "__main__":
    main()
