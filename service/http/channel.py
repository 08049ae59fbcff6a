"""The sending half of a long-lived connection."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable

from litestar.types import Scope, Send

TRANSPORT = "fero.transport"
"""Where `Connection` leaves its transport in a request's state."""

_MOST_UNSENT = 16 * 1024
"""Beyond the kernel's own buffer. Up to this, asyncio never makes a sender wait."""


class Channel(ABC):
    def __init__(self, scope: Scope, send: Send) -> None:
        self._send = send
        self._transport: asyncio.Transport = scope["state"][TRANSPORT]

    @abstractmethod
    def message(self, seq: int, data: bytes, last: bool = False) -> Awaitable[None]: ...

    @abstractmethod
    def keep_alive(self) -> Awaitable[None]: ...

    def drop_if_stalled(self) -> bool:
        """Unless this says True, the next message goes out with no wait."""
        if self._transport.get_write_buffer_size() <= _MOST_UNSENT:
            return False
        self._transport.abort()
        return True


Feed = Callable[[Channel], Awaitable[None]]
