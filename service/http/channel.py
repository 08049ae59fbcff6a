"""The sending half of a long-lived connection."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from typing import Protocol

from litestar.types import Scope

CONNECTION = "fero.connection"
"""Where a connection leaves itself in a request's state."""

_MOST_UNSENT = 16 * 1024
"""Beyond the kernel's own buffer."""


class _Connection(Protocol):
    transport: asyncio.Transport

    async def drain(self) -> None: ...


class Channel(ABC):
    """Writes past ASGI, whose every send may wait: a broadcast must wait for nobody."""

    def __init__(self, scope: Scope) -> None:
        self._connection: _Connection = scope["state"][CONNECTION]
        self._transport = self._connection.transport

    @abstractmethod
    def write(self, seq: int, data: bytes, last: bool = False) -> None:
        """At once, however much the client has left unread."""

    @abstractmethod
    def keep_alive(self) -> None: ...

    async def drain(self) -> None:
        await self._connection.drain()

    async def message(self, seq: int, data: bytes, last: bool = False) -> None:
        """At the pace at which the client reads."""
        await self.drain()
        self.write(seq, data, last)

    def drop_if_stalled(self) -> bool:
        if self._transport.get_write_buffer_size() <= _MOST_UNSENT:
            return False
        self._transport.abort()
        return True


Feed = Callable[[Channel], Awaitable[None]]
