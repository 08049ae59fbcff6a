"""Does work once for all who want it. A caller that is cancelled does not stop it for the rest."""

import asyncio
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Coroutine, Hashable
from typing import Any, Generic, NamedTuple, TypeVar
from weakref import WeakValueDictionary

from service.engine.long_work import take_turn

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")

_RESUMED_AT_ONCE = 8


class _Run(Generic[V]):
    """A task that many may wait for. A crowd goes on in turns when it ends."""

    _unfinished: set[asyncio.Task[Any]] = set()  # noqa: RUF012, as the loop holds tasks weakly

    def __init__(self, work: Coroutine[Any, Any, V]) -> None:
        self._task = asyncio.create_task(work)
        self._callers = 0
        self._unfinished.add(self._task)
        self._task.add_done_callback(self._finish)

    async def result(self) -> V:
        self._callers += 1
        in_crowd = self._callers > _RESUMED_AT_ONCE
        try:
            return await asyncio.shield(self._task)
        finally:
            if in_crowd and self._task.done():
                await take_turn()

    @classmethod
    def _finish(cls, task: asyncio.Task[Any]) -> None:
        cls._unfinished.discard(task)
        if not task.cancelled():
            task.exception()  # or asyncio would report an error whose callers have all left


class _Kept(NamedTuple, Generic[V]):
    version: Hashable
    value: V
    size: int


class SharedWork(Generic[K, V]):
    """Shares work that is under way, and keeps the latest results up to a total `size_of`.

    By default it keeps none. An error goes to all who were waiting, and is not kept.
    """

    def __init__(self, most: int = 0, size_of: Callable[[V], int] = lambda _: 1) -> None:
        self._most, self._size_of = most, size_of
        self._size = 0
        self._kept = OrderedDict[K, _Kept[V]]()
        self._running: dict[tuple[K, Hashable], _Run[V]] = {}

    async def get(self, key: K, work: Callable[[], Awaitable[V]], version: Hashable = None) -> V:
        """Returns the result for that key and version. A key keeps only one version."""
        if (kept := self._kept.get(key)) and kept.version == version:
            self._kept.move_to_end(key)
            return kept.value
        if (run := self._running.get((key, version))) is None:
            run = self._running[key, version] = _Run(self._work(key, work, version))
        return await run.result()

    def last(self, key: K) -> V | None:
        """Returns the key's kept result, of whatever version, for work that can build on it."""
        return kept.value if (kept := self._kept.get(key)) else None

    async def _work(self, key: K, work: Callable[[], Awaitable[V]], version: Hashable) -> V:
        try:
            value = await work()
        finally:
            del self._running[key, version]
        if outdated := self._kept.pop(key, None):
            self._size -= outdated.size
        if (size := max(1, self._size_of(value))) <= self._most:
            self._kept[key] = _Kept(version, value, size)
            self._size += size
        while self._size > self._most:
            self._size -= self._kept.popitem(last=False)[1].size
        return value


class SharedReads(Generic[K, V]):
    """Shares only work that starts after the call, so a read sees all that was committed before.

    A key has one run under way, and those who come meanwhile share the next.
    """

    def __init__(self) -> None:
        self._next: dict[K, _Run[V]] = {}
        self._locks = WeakValueDictionary[K, asyncio.Lock]()

    async def get(self, key: K, work: Callable[[], Awaitable[V]]) -> V:
        if (run := self._next.get(key)) is None:
            run = self._next[key] = _Run(self._work(key, work))
        return await run.result()

    async def _work(self, key: K, work: Callable[[], Awaitable[V]]) -> V:
        async with self._locks.setdefault(key, asyncio.Lock()):
            del self._next[key]
            return await work()
