"""What a feed writes to, whether it has a connection to itself or shares a socket."""

from collections.abc import Awaitable, Callable

from service.http.outbox import Outbox

Frame = Callable[[int, bytes, bool], bytes]
"""Wraps a message for its connection, given its position and whether it is the last."""


class Channel:
    __slots__ = ("_frame", "finished", "outbox")

    def __init__(self, outbox: Outbox, frame: Frame) -> None:
        self.outbox = outbox
        self._frame = frame
        self.finished = False
        """Whether the feed has written all that it ever will, so that resuming it is no use."""

    def write(self, position: int, data: bytes, last: bool = False) -> None:
        """Queues a message at once, however much the client has left unread."""
        self.outbox.put(self._frame(position, data, last))
        self.finished = last and not self.outbox.closed

    async def write_paced(self, position: int, data: bytes, last: bool = False) -> None:
        """Queues a message once there is room for it."""
        await self.outbox.wait_for_room()
        self.write(position, data, last)


Feed = Callable[[Channel], Awaitable[None]]
"""Writes to a channel for as long as the stream is to last."""
