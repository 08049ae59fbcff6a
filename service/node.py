"""The one place where a serving process is wired together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from typing import Any

from infra import bus, idempotency
from infra.database import open_database
from infra.invites import Invites
from infra.log import Log
from infra.players import Players
from infra.signing import Signer
from service.config import Config
from service.disputes.aggregate import DISPUTES, ENFORCE_RULING
from service.disputes.court import Court
from service.engine import alarms, jobs
from service.engine.cache import Cache
from service.engine.chores import repeat
from service.engine.live import Signal
from service.engine.streams import Engine, Streams
from service.games.access import Access
from service.games.aggregate import GAMES
from service.games.messages import Messages
from service.games.tables import Tables
from service.games.watching import Watching
from service.http.sse import KEEP_ALIVE_SECONDS
from service.replay.replays import Replays

HEAD_CHECK_SECONDS = 1
TIDY_SECONDS = 60


class Node:
    def __init__(self, engine: Engine, config: Config) -> None:
        self._engine = engine
        self._gap_seen = asyncio.Event()
        self.vouched_keys = config.vouched_keys
        self.database = database = engine.database
        self.players = players = Players(database)

        invites, access = Invites(database), Access(database)
        games, disputes = Streams(GAMES, engine), Streams(DISPUTES, engine)
        self.tables = Tables(games, invites, access)
        self.messages = Messages(database, players, invites)
        self.watching = Watching(games, self.messages, access)
        self.court = Court(disputes, self.tables, access, players)
        self.replays = Replays(games, access, self.court, players)

        self._caches: dict[str, Cache[Any, Any]] = {
            GAMES.kind: games.cache,
            DISPUTES.kind: disputes.cache,
        }
        self._jobs = jobs.Jobs(database, {ENFORCE_RULING: self.court.enforce})

    def start(self) -> list[asyncio.Task[None]]:
        engine = self._engine
        ring_alarms = partial(engine.alarms.ring_due, self.tables.ring)
        work = (
            engine.log.run(),
            engine.bus.send(),
            engine.bus.listen(self._hear),
            repeat(ring_alarms, alarms.POLL_SECONDS, engine.alarms.wanted),
            repeat(self._jobs.run_due, jobs.POLL_SECONDS, self._jobs.wanted),
            repeat(self._check_followed, HEAD_CHECK_SECONDS, self._gap_seen),
            repeat(self._keep_alive, KEEP_ALIVE_SECONDS),
            repeat(self._tidy, TIDY_SECONDS),
        )
        return [asyncio.create_task(coroutine) for coroutine in work]

    def stop_waiting(self) -> None:
        """Ends streams, long polls and held moves, which would keep the server from stopping."""
        self._engine.stopping.set()
        self._tell_all(Signal.END)

    def _hear(self, news: bus.News) -> None:
        cache = self._caches.get(news.stream[0])  # a newer node may have more kinds
        if cache and not cache.hear(news):
            self._gap_seen.set()

    async def _check_followed(self) -> None:
        for cache in self._caches.values():
            await cache.check_followed()

    async def _keep_alive(self) -> None:
        self._tell_all(Signal.KEEP_ALIVE)

    def _tell_all(self, signal: Signal) -> None:
        for cache in self._caches.values():
            cache.tell_all(signal)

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
        engine = Engine(
            database, Log(database), news, alarms.Alarms(database), signer, asyncio.Event()
        )
        node = Node(engine, config)
        tasks = node.start()
        try:
            yield node
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks, timeout=0.2)
