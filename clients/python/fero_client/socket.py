"""Requests and feeds of many players over `GET /v1/socket`. Each is one attempt."""

import asyncio
import re
from collections.abc import AsyncGenerator
from contextlib import suppress
from itertools import count

from msgspec import DecodeError, Raw, Struct, json
from websockets import ConnectionClosed, InvalidStatus, WebSocketException
from websockets.asyncio.client import ClientConnection, connect

from fero_client.errors import Unreachable
from fero_client.transport import ANSWER_SECONDS, CONNECT_SECONDS, Nodes, Request, refusal, tls

LARGEST_BODY = 32_000
"""Well within a message's limit, past which the server would close everyone's socket."""
MOST_UNREAD = 1000
"""A feed that falls this many messages behind is dropped, and resumes once they have been read."""

_COMMANDS = re.compile(r"/v1/games/([\w-]+)/commands")


class _Frame(Struct):
    """An answer if it has an `id`, and else a message or the end of a `feed`."""

    id: int | None = None
    status: int = 0
    answer: Raw = Raw()
    feed: int | None = None
    message: Raw = Raw()
    end: str | None = None


_Inbox = asyncio.Queue[_Frame | None]
"""What has come for one request. None says that the socket has closed."""
_decode = json.Decoder(_Frame).decode


class Socket:
    """Connects when it is first used, and again when it is used after it has closed."""

    def __init__(self, nodes: Nodes) -> None:
        self._nodes = nodes
        self._connecting: asyncio.Task[_Connection] | None = None

    async def aclose(self) -> None:
        if (connecting := self._connecting) and not connecting.cancel():
            with suppress(Exception, asyncio.CancelledError):
                await connecting.result().aclose()

    async def send(self, request: Request) -> Raw:
        body = request.content and Raw(request.content)
        if game := _COMMANDS.fullmatch(request.path):
            fields = {"type": "command", "game": game[1], "command": body}
        else:
            fields = {"type": "request", "method": request.method, "path": request.path}
            fields["body"] = body
        connection = await self._connection()
        id_ = connection.new_inbox()
        try:
            return await connection.ask(id_, request, fields)
        finally:
            del connection.inboxes[id_]

    async def follow(self, request: Request) -> AsyncGenerator[Raw, None]:
        """Yields each message. It returns only once the server has said that no more come."""
        connection = await self._connection()
        id_, end = connection.new_inbox(), None
        try:
            await connection.ask(id_, request, {"type": "follow", "path": request.path})
            while end is None:
                frame = await connection.next_for(id_)
                if frame.message:
                    yield frame.message
                end = frame.end
        finally:
            del connection.inboxes[id_]
            if end is None:
                await connection.unfollow(id_)
        if end != "finished":
            raise Unreachable("The stream was interrupted.", retry_after=0)

    async def _connection(self) -> "_Connection":
        task = self._connecting
        if task is None or (task.done() and (task.exception() or task.result().closed)):
            task = self._connecting = asyncio.create_task(self._connect())
        return await asyncio.shield(task)

    async def _connect(self) -> "_Connection":
        url = self._nodes.url
        try:
            socket = await connect(
                f"ws{url.removeprefix('http')}/v1/socket",
                ssl=tls() if url.startswith("https") else None,
                open_timeout=CONNECT_SECONDS,
                compression=None,
                max_size=None,
            )
        except InvalidStatus as error:
            raise refusal(url, error.response.status_code, bytes(error.response.body)) from error
        except (OSError, WebSocketException) as error:
            raise self._nodes.failed(url) from error
        self._nodes.has_answered = True
        return _Connection(socket, self._nodes, url)


class _Connection:
    """One WebSocket, and the task that sorts what comes on it into inboxes."""

    def __init__(self, socket: ClientConnection, nodes: Nodes, url: str) -> None:
        self._socket, self._nodes, self._url = socket, nodes, url
        self._ids = count(1)
        self.inboxes: dict[int, _Inbox] = {}
        self._reading = asyncio.create_task(self._read())

    @property
    def closed(self) -> bool:
        return self._reading.done()

    async def aclose(self) -> None:
        await self._socket.close()
        await self._reading

    def new_inbox(self) -> int:
        self.inboxes[id_ := next(self._ids)] = _Inbox()
        return id_

    async def ask(self, id_: int, request: Request, fields: dict[str, object]) -> Raw:
        asker = {"id": id_, "key": request.key, "token": request.token}
        try:
            async with asyncio.timeout(ANSWER_SECONDS):
                await self._write(fields | asker | {"language": request.language})
                frame = await self.next_for(id_)
        except (ConnectionClosed, TimeoutError) as error:
            raise self._nodes.failed(self._url) from error
        if frame.status >= 400:
            raise refusal(self._url, frame.status, frame.answer)
        return frame.answer

    async def next_for(self, id_: int) -> _Frame:
        if frame := await self.inboxes[id_].get():
            return frame
        raise self._nodes.failed(self._url)

    async def unfollow(self, feed: int) -> None:
        with suppress(ConnectionClosed):
            await self._write({"type": "unfollow", "id": next(self._ids), "feed": feed})

    async def _write(self, fields: dict[str, object]) -> None:
        given = {name: value for name, value in fields.items() if value is not None}
        await self._socket.send(json.encode(given), text=True)

    async def _read(self) -> None:
        try:
            with suppress(ConnectionClosed, DecodeError):
                while True:
                    frame = _decode(await self._socket.recv(decode=False))
                    await self._deliver(frame.feed if frame.id is None else frame.id, frame)
        finally:
            for inbox in self.inboxes.values():
                inbox.put_nowait(None)
        await self._socket.close()

    async def _deliver(self, id_: int | None, frame: _Frame) -> None:
        if id_ is None or (inbox := self.inboxes.get(id_)) is None:
            return
        if inbox.qsize() < MOST_UNREAD:
            inbox.put_nowait(frame)
        elif inbox.qsize() == MOST_UNREAD:
            # Whatever follows this is never read, so the feed resumes with no gap.
            inbox.put_nowait(_Frame(end="interrupted"))
            await self.unfollow(id_)
