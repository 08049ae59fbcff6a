"""Tables at which people play game after game: well, badly, or not at all."""

import asyncio
import itertools
from collections.abc import Coroutine, Iterator, Sequence
from contextlib import AsyncExitStack, aclosing, contextmanager
from random import Random

from bench.faults.client import Client, Surprise
from bench.faults.cluster import Node
from bench.faults.history import HABITS, Habits, History
from bench.faults.postgres import PATIENCE_SECONDS
from bench.faults.sockets import SharedSockets
from domain.bots import simple
from domain.game.commands import Action, Challenge, Play, Ready, Resign
from domain.game.view import View

SHORTEST_CLOCKS = {"turn_seconds": 5, "closing_seconds": 3}
_HOUSE_RULES = {"stops_stack": True, "eight_answers_eight": True, "false_challenge": "draw"}
_THINKING_SECONDS = 0.3
_MISCHIEF = 0.04


class Workload:
    def __init__(self, nodes: Sequence[Node], history: History, seed: int) -> None:
        self._nodes, self._history, self._seed = nodes, history, seed
        self._tables: list[asyncio.Task[None]] = []
        self.closing = False
        self.may_read = asyncio.Event()
        self.may_read.set()
        self._shared, self._habits = SharedSockets(self.may_read), itertools.cycle(HABITS)

    def open_table(self, once: bool = False) -> None:
        self.run_until_closed(self._host(len(self._tables), once))

    def run_until_closed(self, play: Coroutine[None, None, None]) -> None:
        self._tables.append(asyncio.create_task(play))

    @contextmanager
    def noting_surprises(self) -> Iterator[None]:
        try:
            yield
        except* Surprise as surprises:
            self._history.surprises += _messages(surprises)

    def client(self, dice: Random) -> Client:
        return Client(self._nodes, self._shared, self._history, Random(dice.random()))

    async def play_out(
        self, clients: Sequence[Client], view: View, dice: Random, has_sleeper: bool = False
    ) -> None:
        """Plays a game in which they are seated to its end."""
        async with asyncio.TaskGroup() as people:
            for seat, client in enumerate(clients):
                sleeps = has_sleeper and seat == 0
                person = _Person(
                    self, client, view, Random(dice.random()), sleeps, next(self._habits)
                )
                people.create_task(person.read())
                people.create_task(person.act())

    async def warm_up(self) -> None:
        """Until a turn has timed out, which in a run thick with outages may never happen again."""
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not self._history.turn_timed_out:  # noqa: ASYNC110
                await asyncio.sleep(0.1)

    async def close(self) -> None:
        """Everyone resigns when their game next stirs, so one that is stuck stays unfinished."""
        self.closing = True
        await asyncio.wait(self._tables, timeout=PATIENCE_SECONDS)

    async def clear(self) -> None:
        for table in self._tables:
            table.cancel()
        await asyncio.wait(self._tables)
        self.may_read.set()
        await self._shared.aclose()
        for table in self._tables:
            if not table.cancelled():
                table.result()

    async def _host(self, number: int, once: bool) -> None:
        dice = Random(f"{self._seed}/table {number}")
        while not self.closing:
            with self.noting_surprises():
                await self._play(number, Random(dice.random()))
            if once:
                return

    async def _play(self, table: int, dice: Random) -> None:
        """A table's number gives its kind, so that even a few tables have every kind."""
        has_sleeper, has_bot, has_pause = table % 2 == 0, table % 3 == 0, table % 4 in (1, 2)
        seats = dice.randint(3, 4)
        settings = {
            "seats": seats,
            "pause_seconds": 0.5 if has_pause else 0,
            "break_seconds": 3 if has_pause else 0,
            "rules": _HOUSE_RULES if table % 2 else {},
            **SHORTEST_CLOCKS,
        }
        async with AsyncExitStack() as stack:
            clients = []
            for _ in range(seats - has_bot):
                clients.append(await stack.enter_async_context(aclosing(self.client(dice))))
                await clients[-1].register()
            view = await clients[0].seat("/v1/games", settings | clients[0].commit())
            for client in clients[1:]:
                body = {"invite": view.invite, **client.commit()}
                await client.seat(f"/v1/games/{view.id}/join", body)
            if has_bot:
                await clients[0].seat(f"/v1/games/{view.id}/bots", {})
            await self.play_out(clients, view, dice, has_sleeper)


def _messages(error: BaseException) -> list[str]:
    if isinstance(error, BaseExceptionGroup):
        return [message for inner in error.exceptions for message in _messages(inner)]
    return [str(error)]


class _Person:
    def __init__(
        self,
        workload: Workload,
        client: Client,
        view: View,
        dice: Random,
        sleeps: bool,
        habits: Habits,
    ) -> None:
        self._workload, self._client, self._dice, self._sleeps = workload, client, dice, sleeps
        self._view, self._habits = view, habits
        self._acknowledged = 0
        self._news = asyncio.Event()

    async def read(self) -> None:
        async with aclosing(self._client.views(self._view.id, self._habits)) as views:
            async for view in views:
                self._see(view)
                await self._workload.may_read.wait()

    async def act(self) -> None:
        revealed = False
        while self._view.status in ("waiting", "playing"):
            await self._news.wait()
            await asyncio.sleep(self._dice.uniform(0, _THINKING_SECONDS))
            self._news.clear()
            awaited, you = self._view.reveal, self._view.you
            if awaited and you and you.seat in awaited.seats and not revealed:
                revealed = True
                await self._client.reveal(self._view.id)
            elif self._view.seq >= self._acknowledged and (action := self._choose(self._view)):
                match await self._client.give(self._view.id, action, self._habits):
                    case View() as view:
                        self._see(view)
                    case int(seq):  # the stream brings the view
                        self._acknowledged = seq
                    case None:
                        self._news.set()

    def _see(self, view: View) -> None:
        if view.seq > self._view.seq:
            self._view = view
            self._news.set()

    def _choose(self, view: View) -> Action | None:
        you, dice = view.you, self._dice
        if not you or not view.round or view.seats[you.seat].left:
            return None
        if self._workload.closing and view.round.phase == "play":
            return Resign()
        if self._sleeps:
            return None
        if you.legal.ready and view.round.turn != you.seat:  # on turn, the move says so
            return Ready(after=view.seq)
        if dice.random() < _MISCHIEF:
            return Challenge(dice.randrange(len(view.seats)), after=view.seq)
        if you.hand and dice.random() < _MISCHIEF:
            return Play((dice.choice(you.hand),), "hearts", "9", after=view.seq)
        return simple.choose(you, view.seq)
