"""The one place where a serving process is wired together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from infra import bus, idempotency
from infra.database import open_database
from infra.invites import Invites
from infra.log import Log
from infra.players import Players
from infra.signing import Signer
from service.config import Config
from service.engine.alarms import POLL_SECONDS, Alarms
from service.engine.chores import repeat
from service.engine.live import Signal
from service.engine.streams import Engine, Streams
from service.games.aggregate import game_aggregate
from service.games.messages import Messages
from service.games.tables import Tables
from service.games.watching import Watching
from service.http.sse import KEEP_ALIVE_SECONDS

HEAD_CHECK_SECONDS = 1
TIDY_SECONDS = 60


class Node:
    def __init__(self, engine: Engine, signer: Signer) -> None:
        self._engine = engine
        self._gap_seen = asyncio.Event()
        self.database = engine.database
        self.players = Players(engine.database)

        invites = Invites(engine.database)
        games = Streams(game_aggregate(signer), engine)
        self.tables = Tables(games, invites)
        self.messages = Messages(self.players, invites)
        self.watching = Watching(games, self.messages)
        self._games = games.cache

    def start(self) -> list[asyncio.Task[None]]:
        engine = self._engine
        work = (
            engine.log.run(),
            engine.bus.send(),
            engine.bus.listen(self._hear),
            repeat(
                partial(engine.alarms.ring_due, self.tables.ring),
                POLL_SECONDS,
                engine.alarms.wanted,
            ),
            repeat(self._games.check_followed, HEAD_CHECK_SECONDS, self._gap_seen),
            repeat(self._keep_alive, KEEP_ALIVE_SECONDS),
            repeat(self._tidy, TIDY_SECONDS),
        )
        return [asyncio.create_task(coroutine) for coroutine in work]

    def stop_waiting(self) -> None:
        """Ends streams, long polls and held moves, which would keep the server from stopping."""
        self._engine.stopping.set()
        self._games.tell_all(Signal.END)

    def _hear(self, news: bus.News) -> None:
        if not self._games.hear(news):
            self._gap_seen.set()

    async def _keep_alive(self) -> None:
        self._games.tell_all(Signal.KEEP_ALIVE)

    async def _tidy(self) -> None:
        await self.players.forget_old_tickets()
        while await idempotency.forget_old(self.database):
            pass


@asynccontextmanager
async def running_node(config: Config) -> AsyncIterator[Node]:
    async with (
        open_database(config.database_url) as database,
        bus.connect(config.redis_url) as redis,
    ):
        signer = Signer(config.signing_secret)
        await signer.register(database)
        news = bus.Bus(redis, await database.identity())
        node = Node(
            Engine(database, Log(database), news, Alarms(database), asyncio.Event()), signer
        )
        tasks = node.start()
        try:
            yield node
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks, timeout=0.2)
