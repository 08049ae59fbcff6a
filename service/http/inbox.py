"""What uvicorn needs of a socket's queue. asyncio's own is a tenth of an idle socket's memory."""

import asyncio
from typing import Generic, TypeVar

T = TypeVar("T")


class Inbox(Generic[T]):
    """For one reader. A message counts as queued until the reader has woken and taken it."""

    __slots__ = ("_arrival", "_messages")

    def __init__(self) -> None:
        self._messages: list[T] = []
        self._arrival: asyncio.Future[None] | None = None

    def empty(self) -> bool:
        return not self._messages

    def put_nowait(self, message: T) -> None:
        self._messages.append(message)
        if self._arrival and not self._arrival.done():
            self._arrival.set_result(None)

    async def get(self) -> T:
        if not self._messages:
            self._arrival = asyncio.get_running_loop().create_future()
            await self._arrival
        return self._messages.pop(0)
