"""One stream's cached state, and the queues of the readers that follow its updates."""

import asyncio
from collections.abc import Awaitable, Iterator, Sequence
from contextlib import contextmanager
from enum import Enum, auto
from typing import Any, Generic, Protocol

from domain.chain import GENESIS
from infra.log.event_log import Row
from infra.wait_limit import QueuedLock, WaitLimit
from service.engine.aggregate import Event, State

LONGEST_QUEUE = 256
MOST_COMMANDS_WAITING = 500


class Update(Generic[State, Event]):
    """The events of one or more whole commands, and the state that they led to."""

    __slots__ = ("events", "rendering", "rows", "state")

    def __init__(self, state: State, events: Sequence[Event], rows: Sequence[Row]) -> None:
        self.state = state
        self.events = events
        self.rows = rows
        self.rendering: Any = None
        """The encoded update, cached here by the first reader that sends it."""


class FeedControl(Enum):
    """Tells a follower to stop, or to read its data again."""

    END = auto()
    RELOAD = auto()


class Listener(Protocol[State, Event]):
    def put(self, item: Update[State, Event] | FeedControl, /) -> None:
        """Takes each update as it is committed. It must neither raise nor take long."""


class Follower(Generic[State, Event]):
    """One reader's bounded queue of updates. It costs a third of what `asyncio.Queue` does."""

    __slots__ = ("_loop", "_queued", "_waiting")

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._queued: list[Update[State, Event] | FeedControl] = []
        self._waiting: asyncio.Future[Update[State, Event] | FeedControl] | None = None

    def put(self, item: Update[State, Event] | FeedControl) -> None:
        """Queues an item. A full queue is replaced by `END`, and its client must reconnect."""
        waiting, self._waiting = self._waiting, None
        if waiting and not waiting.cancelled():
            waiting.set_result(item)
        elif len(self._queued) < LONGEST_QUEUE:
            self._queued.append(item)
        else:
            self._queued = [FeedControl.END]

    def get(self) -> Awaitable[Update[State, Event] | FeedControl]:
        item = self._loop.create_future()
        if self._queued:
            item.set_result(self._queued.pop(0))
        else:
            self._waiting = item
        return item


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
        "unused",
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
        self.unused = 0
        """How many updates other processes have made since this one had a use for it."""
        self.lock = QueuedLock(queue)
        self.waiting = WaitLimit(MOST_COMMANDS_WAITING)
        self.followers: list[Listener[State, Event]] = []

    def advance(self, update: Update[State, Event]) -> None:
        self.state = update.state
        self.seq, self.hash, _ = update.rows[-1]
        self.broadcast(update)

    def restart(self) -> None:
        """Empties it, and tells its followers to end: the log has lost what they were sent."""
        self.state, self.seq, self.hash, self.due = None, 0, GENESIS, None
        self.restarts += 1
        self.broadcast(FeedControl.END)

    def broadcast(self, item: Update[State, Event] | FeedControl) -> None:
        for follower in self.followers:
            follower.put(item)

    @contextmanager
    def follow(
        self, follower: Follower[State, Event] | None = None
    ) -> Iterator[Follower[State, Event]]:
        """Yields a follower that gets each later update once and in order, until `END`."""
        follower = follower or Follower()
        with self.listening(follower):
            yield follower

    @contextmanager
    def listening(self, listener: Listener[State, Event]) -> Iterator[None]:
        self.followers.append(listener)
        try:
            yield
        finally:
            self.followers.remove(listener)
