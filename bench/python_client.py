"""Times the Python client on small and large inputs, over REST and SSE and over one socket."""

import asyncio
import time
from collections.abc import Awaitable
from contextlib import AsyncExitStack, aclosing

from bench.libraries import Library, command, longest_play, registered, seated
from fero_client import Client, Draw, Play, View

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
        return longest_play(view)


async def keep_playing(players: list[Client], bot: CountingBot) -> None:
    while True:
        await asyncio.gather(*(game.play(bot) for game in await seated(players)))


async def moves(url: str, socket: bool, tables: int, seconds: float) -> tuple[float, float]:
    async with Client(url, socket=socket) as shared, asyncio.TaskGroup() as group:
        players, bot = await registered(shared, tables * SEATS), CountingBot()
        tasks = [
            group.create_task(keep_playing(players[first : first + SEATS], bot))
            for first in range(0, len(players), SEATS)
        ]
        while len({game for game, _ in bot.turns}) < tables:  # noqa: ASYNC110
            await asyncio.sleep(0.1)
        bot.turns.clear()
        began, used = time.perf_counter(), time.process_time()
        await asyncio.sleep(seconds)
        count = len(bot.turns)
        figures = count / (time.perf_counter() - began), 1e6 * (time.process_time() - used) / count
        for task in tasks:
            task.cancel()
    return figures


async def milliseconds(work: Awaitable[object]) -> float:
    began = time.perf_counter()
    await work
    return 1000 * (time.perf_counter() - began)


async def history(url: str, socket: bool, token: str, id_: str) -> tuple[float, float]:
    async def follow() -> None:
        assert sum([len(message.events) async for message in game.follow(0)]) == game.view.seq

    async with Client(url, token, socket=socket) as client:
        game = await client.game(id_)
        return await milliseconds(follow()), await milliseconds(game.verify())


async def feeds(url: str, socket: bool, count: int) -> tuple[float, float]:
    async with Client(url, socket=socket) as shared, AsyncExitStack() as stack:
        [host] = await registered(shared, 1)
        game = await host.create_game(seats=3, public=True, practice={"dealer": 2})
        await game.add_bots()
        watched = [await shared.game(game.id) for _ in range(count)]
        streams = [await stack.enter_async_context(aclosing(each.follow())) for each in watched]
        opening = await milliseconds(asyncio.gather(*map(anext, streams)))
        return opening, await milliseconds(asyncio.gather(game.send(Draw()), *map(anext, streams)))


LIBRARY = Library(
    moves=lambda *given: asyncio.run(moves(*given)),
    history=lambda *given: asyncio.run(history(*given)),
    feeds=lambda *given: asyncio.run(feeds(*given)),
)

if __name__ == "__main__":
    command(LIBRARY, __doc__)()
