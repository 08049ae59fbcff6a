"""Players of the Python client, and their tables."""

import asyncio
from contextlib import aclosing

import pytest

from fero_client import Play

SHORT = {"seats": 3, "pause_seconds": 0, "turn_seconds": None, "rules": {"rounds": 1}}
both_ways = pytest.mark.parametrize("socket", [False, True], ids=["rest", "socket"])


def bot(view):
    return Play(view.you.plays[0]) if view.you.plays else None


async def player(client, name="Věra"):
    newcomer = client.with_token(None)
    await newcomer.register(name, bot=True)
    return newcomer


async def table(*clients, **settings):
    """Seats the players, and has them reveal. Returns each one's game, in the order of turns."""
    first = await clients[0].create_game(**SHORT | settings)
    games = [
        first,
        *[await other.join(first.id, invite=first.view.invite) for other in clients[1:]],
    ]
    await asyncio.gather(*(until(game, lambda view: view.round) for game in games))
    turn = first.view.round.turn
    return games[turn:] + games[:turn]


async def until(game, condition):
    async with aclosing(game.follow()) as messages:
        async for message in messages:
            if condition(message.view):
                return


async def three(client):
    return [await player(client) for _ in range(3)]
