"""A stream as this process knows it, and those who are following it."""

import asyncio
from collections.abc import Awaitable, Iterator, Sequence
from contextlib import contextmanager
from enum import Enum, auto
from typing import Any, Generic

from domain.chain import GENESIS
from infra.log.event_log import Row
from infra.wait_limit import QueuedLock, WaitLimit
from service.engine.aggregate import Event, State

LONGEST_QUEUE = 256
MOST_COMMANDS_WAITING = 500


class Update(Generic[State, Event]):
    """Whole commands' events, and the state that they led to."""

    __slots__ = ("events", "rendering", "rows", "state")

    def __init__(self, state: State, events: Sequence[Event], rows: Sequence[Row]) -> None:
        self.state = state
        self.events = events
        self.rows = rows
        self.rendering: Any = None
        """Left by the first to encode it, for all the others who are sent it."""


class Signal(Enum):
    KEEP_ALIVE = auto()
    END = auto()
    RELOAD = auto()


class Follower(Generic[State, Event]):
    """A bounded queue with one reader. It costs a third of asyncio's own."""

    __slots__ = ("_loop", "_queued", "_waiting")

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._queued: list[Update[State, Event] | Signal] = []
        self._waiting: asyncio.Future[Update[State, Event] | Signal] | None = None

    def put(self, news: Update[State, Event] | Signal) -> None:
        """One that falls far behind is told to end, and resumes from its last `seq`."""
        waiting, self._waiting = self._waiting, None
        if waiting and not waiting.cancelled():
            waiting.set_result(news)
        elif len(self._queued) < LONGEST_QUEUE:
            self._queued.append(news)
        else:
            self._queued = [Signal.END]

    def get(self) -> Awaitable[Update[State, Event] | Signal]:
        news = self._loop.create_future()
        if self._queued:
            news.set_result(self._queued.pop(0))
        else:
            self._waiting = news
        return news


class CachedStream(Generic[State, Event]):
    __slots__ = (
        "__weakref__",
        "due",
        "followers",
        "hash",
        "id",
        "lock",
        "restarts",
        "seq",
        "state",
        "waiting",
    )

    def __init__(self, id_: str, queue: WaitLimit) -> None:
        self.id = id_
        self.state: State | None = None
        self.seq = 0
        self.hash = GENESIS
        self.due: int | None = None
        self.restarts = 0
        """How often the log has turned out to lack what was cached."""
        self.lock = QueuedLock(queue)
        self.waiting = WaitLimit(MOST_COMMANDS_WAITING)
        self.followers: list[Follower[State, Event]] = []

    def advance(self, update: Update[State, Event]) -> None:
        self.state = update.state
        self.seq, self.hash, _ = update.rows[-1]
        self.broadcast(update)

    def restart(self) -> None:
        """Empties it, and tells its followers to end: what they have heard was lost."""
        self.state, self.seq, self.hash, self.due = None, 0, GENESIS, None
        self.restarts += 1
        self.broadcast(Signal.END)

    def broadcast(self, news: Update[State, Event] | Signal) -> None:
        for follower in self.followers:
            follower.put(news)

    @contextmanager
    def follow(
        self, follower: Follower[State, Event] | None = None
    ) -> Iterator[Follower[State, Event]]:
        """Every update after the present state, once and in order, until `Signal.END`."""
        follower = follower or Follower()
        self.followers.append(follower)
        try:
            yield follower
        finally:
            self.followers.remove(follower)
