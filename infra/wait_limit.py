"""Every queue in the server has an end. Past it, a request is refused at once."""

import asyncio
from types import TracebackType

from infra.errors import Overloaded


class WaitLimit:
    """`with room:` around a wait lets only so many wait at once."""

    __slots__ = ("_free",)

    def __init__(self, places: int) -> None:
        self._free = places

    def __enter__(self) -> None:
        if not self._free:
            raise Overloaded
        self._free -= 1

    def __exit__(self, *_: type[BaseException] | BaseException | TracebackType | None) -> None:
        self._free += 1


class QueuedLock:
    """A lock. Whoever has to wait for it needs a place in a room, which many locks may share."""

    __slots__ = ("_lock", "_present", "_room")

    def __init__(self, room: WaitLimit) -> None:
        self._lock = asyncio.Lock()
        self._present = 0
        self._room = room

    async def __aenter__(self) -> None:
        self._present += 1
        try:
            if self._present == 1:
                await self._lock.acquire()
            else:
                with self._room:
                    await self._lock.acquire()
        except BaseException:
            self._present -= 1
            raise

    async def __aexit__(self, *_: object) -> None:
        self._present -= 1
        self._lock.release()
