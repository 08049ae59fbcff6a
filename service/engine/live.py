"""A stream as this process knows it, and those who are following it."""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from enum import Enum, auto
from typing import Any, Generic

from domain.chain import GENESIS
from infra.log import Row
from service.engine.aggregate import Event, State

LONGEST_QUEUE = 256


class Update(Generic[State, Event]):
    """Whole commands' events, and the state that they led to."""

    __slots__ = ("events", "renderings", "rows", "state")

    def __init__(self, state: State, events: Sequence[Event], rows: Sequence[Row]) -> None:
        self.state = state
        self.events = events
        self.rows = rows
        self.renderings: dict[object, Any] = {}
        """So that all who may see the same are sent the same bytes, encoded once."""


class Signal(Enum):
    KEEP_ALIVE = auto()
    END = auto()


class Live(Generic[State, Event]):
    __slots__ = ("__weakref__", "followers", "hash", "id", "lock", "seq", "state")

    def __init__(self, id_: str) -> None:
        self.id = id_
        self.state: State | None = None
        self.seq = 0
        self.hash = GENESIS
        self.lock = asyncio.Lock()
        self.followers: list[asyncio.Queue[Update[State, Event] | Signal]] = []

    def advance(self, update: Update[State, Event]) -> None:
        self.state = update.state
        self.seq, self.hash, _ = update.rows[-1]
        self.tell(update)

    def tell(self, news: Update[State, Event] | Signal) -> None:
        """A follower that falls far behind is told to end, and resumes from its last `seq`."""
        for queue in self.followers:
            if queue.qsize() < LONGEST_QUEUE:
                queue.put_nowait(news)
            else:
                while not queue.empty():
                    queue.get_nowait()
                queue.put_nowait(Signal.END)

    @contextmanager
    def follow(self) -> Iterator[asyncio.Queue[Update[State, Event] | Signal]]:
        """Every update after the present state, once and in order, until `Signal.END`."""
        queue: asyncio.Queue[Update[State, Event] | Signal] = asyncio.Queue()
        self.followers.append(queue)
        try:
            yield queue
        finally:
            self.followers.remove(queue)
