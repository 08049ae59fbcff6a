"""Limits on how many tasks may wait for something. One too many raises `Overloaded` at once."""

import asyncio
from types import TracebackType

from infra.errors import Overloaded


class WaitLimit:
    """A context manager that lets only `places` tasks be inside it at once."""

    __slots__ = ("__weakref__", "_free")

    def __init__(self, places: int) -> None:
        self._free = places

    def __enter__(self) -> None:
        if not self._free:
            raise Overloaded
        self._free -= 1

    def __exit__(self, *_: type[BaseException] | BaseException | TracebackType | None) -> None:
        self._free += 1


class QueuedLock:
    """A lock whose waiters count against a `WaitLimit`, which many locks may share."""

    __slots__ = ("_lock", "_present", "_wait_limit")

    def __init__(self, wait_limit: WaitLimit) -> None:
        self._lock = asyncio.Lock()
        self._present = 0
        self._wait_limit = wait_limit

    async def __aenter__(self) -> None:
        self._present += 1
        try:
            if self._present == 1:
                await self._lock.acquire()
            else:
                with self._wait_limit:
                    await self._lock.acquire()
        except BaseException:
            self._present -= 1
            raise

    async def __aexit__(self, *_: object) -> None:
        self._present -= 1
        self._lock.release()
