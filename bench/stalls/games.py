"""Replays of a very long game, and a player's backlog of notices."""

import asyncio
from contextlib import AsyncExitStack, aclosing
from random import Random

from bench.stalls import pasts
from bench.stalls.stage import Case, Stage
from domain.bots import simple
from domain.cause import Cause
from domain.game.commands import Draw, Play, Resign, Stand
from domain.game.decide import decide
from domain.game.events import Event
from domain.game.evolve import fold
from domain.game.state import Game
from domain.game.view import you
from domain.game.waits import pause_ends
from fero_client import Client
from service.games.aggregate import GAMES

_READERS = 200
_EVENTS = 14_700
_NOTICES = 1000


async def replays(stage: Stage) -> None:
    path = f"/v1/games/{await _long_game(stage)}"
    stage.restart()
    rows = {
        f"timelines of a game of {_EVENTS:,} events, just after a restart": ["/timeline"],
        "readers of the frames of its rounds": [f"/frames?round={n}" for n in range(1, 11)],
        "readers of a frame each": [f"/replay?at={70 * n + 1}" for n in range(_READERS)],
        "downloads of its record": ["/record"],
    }
    for label, pages in rows.items():
        paths = [path + pages[reader % len(pages)] for reader in range(_READERS)]
        await stage.measure(f"{_READERS} {label}", stage.crowd.read_all(paths))
    await stage.measure("8 downloads of all records", stage.crowd.read_all(["/v1/records"] * 8))


async def _long_game(stage: Stage) -> str:
    """Returns a finished game of five."""
    async with AsyncExitStack() as stack:
        players = [await stack.enter_async_context(Client(stage.url)) for _ in range(5)]
        for player in players:
            await player.register("Věra")
        view = await players[0].api.create_game(
            seats=5,
            public=True,
            turn_seconds=None,
            pause_seconds=0,
            break_seconds=0,
            rules={"starting_cards": 6},
        )
        for player in players[1:]:
            await player.api.join_game(view.id)
        await pasts.extend(stage.data, GAMES, view.id, _long_rounds)
        for player in players[:3]:
            await player.api.send_command(view.id, Resign())
    return view.id


def _long_rounds(game: Game) -> list[Event]:
    """Plays each round again until it costs just one card, and is not the last."""
    dice, events = Random(0), list[Event]()
    while game.seq < _EVENTS:
        after, played = _long_round(game, dice)
        if after.round and _cards_dealt(after) >= _cards_dealt(game) - 1:
            game, events = after, events + played
    return events


def _long_round(game: Game, dice: Random) -> tuple[Game, list[Event]]:
    """Nobody lays their last card, so the round goes on for as long as T3 allows."""
    number, events = game.rounds_dealt, list[Event]()
    while game.round and game.rounds_dealt == number and game.seq < _EVENTS:
        turn = game.current_round.turn
        assert turn is not None
        own = you(game, turn)
        move = simple.choose(own, game.seq)
        if isinstance(move, Play) and len(own.hand) - len(move.cards) < dice.choice((2, 2, 3)):
            move = Stand(after=game.seq) if own.legal.stand else Draw(after=game.seq)
        assert move is not None
        now, player = max(game.at + 1, pause_ends(game, turn)), game.seats[turn].player
        decided = decide(game, Cause(move, "player", now, player), now)
        game = fold(decided, game)
        events += decided
    return game, events


def _cards_dealt(game: Game) -> int:
    return sum(seat.starting_cards for seat in game.seats)


async def backlog(stage: Stage) -> None:
    """Each game that its only player leaves has ended, which is one notice."""
    async with Client(stage.url) as player:
        await player.register("Away")

        async def leave_games(count: int) -> None:
            for _ in range(count):
                await player.api.leave_game((await player.api.create_game(seats=3)).id)

        await asyncio.gather(*(leave_games(_NOTICES // 10) for _ in range(10)))
        headers = {"authorization": f"Bearer {player.token}"}

    async def catch_up() -> None:
        async with aclosing(stage.crowd.follow("/v1/players/me/stream?after=0", headers)) as feed:
            while await anext(feed) < _NOTICES:
                pass

    await stage.measure(f"A player catches up on {_NOTICES:,} notices", catch_up())


CASES: dict[str, Case] = {"replays": replays, "backlog": backlog}
