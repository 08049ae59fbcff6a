"""What may stand between a client and a server: a line that breaks, and the passing of time."""

import asyncio
import json
from contextlib import asynccontextmanager, closing, suppress

import httpx
from websockets.asyncio.client import connect
from websockets.asyncio.server import serve
from websockets.exceptions import ConnectionClosed


class Line:
    """Carries TCP connections to a server, until it is cut."""

    def __init__(self, port):
        self._port, self._open, self._fatal = port, set(), None
        self.connections = self.cuts = 0
        self.up, self.streaming = asyncio.Event(), asyncio.Event()
        self.up.set()
        self.streaming.set()  # while it is clear, Server-Sent Events are held back

    @classmethod
    @asynccontextmanager
    async def to(cls, url):
        line = cls(httpx.URL(url).port)
        with closing(await asyncio.start_server(line._carry, "127.0.0.1", 0)) as listener:
            line.url = f"http://127.0.0.1:{listener.sockets[0].getsockname()[1]}"
            yield line

    def cut(self):
        self.cuts += 1
        for writer in self._open:
            writer.transport.abort()

    def lose_next(self, text):
        """Cuts the line in place of delivering the server's next bytes that hold the text."""
        self._fatal = text

    async def _carry(self, from_client, to_client):
        self.connections += 1
        await self.up.wait()
        from_server, to_server = await asyncio.open_connection("127.0.0.1", self._port)
        self._open |= {to_client, to_server}
        with suppress(asyncio.CancelledError):  # or Python 3.11 logs it as the loop closes
            replies = self._copy(from_server, to_client, is_reply=True)
            await asyncio.gather(self._copy(from_client, to_server), replies)

    async def _copy(self, reader, writer, is_reply=False):
        with closing(writer), suppress(OSError):
            while (data := await reader.read(2**16)) and not writer.is_closing():
                if is_reply and b"data:" in data:
                    await self.streaming.wait()
                if is_reply and self._fatal and self._fatal in data:
                    self._fatal = None
                    self.cut()
                else:
                    writer.write(data)
        self._open.discard(writer)


_NEWER = {
    ("type", "cards_drawn"): "cards_conjured",
    ("type", "game_started"): "beer_poured",
    ("status", "playing"): "overtime",
    ("level", "regular"): "grandmaster",
    ("ranking", "at_deal"): "by_thirst",
    ("by", "count"): "closing_time",
    ("fault", "out_of_turn"): "spilt_beer",
    ("code", "not_found"): "gone_fishing",
    ("starting_cards", 5): 9,
}


def newer(value):
    """Returns the JSON as a later version might send it: with new values, and more fields."""
    if isinstance(value, list):
        return [newer(item) for item in value]
    if not isinstance(value, dict):
        return value
    return {"novelty": {"a": [1]}} | {
        name: newer(item) if isinstance(item, list | dict) else _NEWER.get((name, item), item)
        for name, item in value.items()
    }


@asynccontextmanager
async def newer_server(url):
    """Stands before a server's socket, makes all its messages newer, and adds a new kind."""

    async def carry(client):
        async def forward():
            async for message in client:
                await server.send(message)
            await server.close()

        async with connect(f"ws{url[4:]}{client.request.path}") as server:
            forwarding = asyncio.create_task(forward())
            with suppress(ConnectionClosed):
                await client.send('{"announcement": "Last orders"}')
                async for frame in server:
                    lines = [json.dumps(newer(json.loads(line))) for line in frame.splitlines()]
                    await client.send("\n".join(lines))
            await forwarding

    async with serve(carry, "127.0.0.1", 0) as proxy:
        yield f"http://127.0.0.1:{proxy.sockets[0].getsockname()[1]}"
