"""Requests and feeds of many players over `GET /v1/socket`. Each is one attempt."""

import asyncio
import re
from collections.abc import AsyncGenerator
from contextlib import suppress
from itertools import count

from msgspec import DecodeError, Raw, Struct, json
from websockets import ConnectionClosed, InvalidStatus, WebSocketException
from websockets.asyncio.client import ClientConnection, connect

from fero_client.errors import FeroError, Refused, Unreachable
from fero_client.transport import (
    ANSWER_SECONDS,
    CONNECT_SECONDS,
    JSON,
    Nodes,
    Request,
    refusal,
    tls,
)

LARGEST_FRAME = 60_000
"""Within the limit, past which the server would close everyone's socket."""
MOST_UNREAD = 1000
"""A feed that falls this many messages behind is dropped, and resumes once they have been read."""

_COMMANDS = re.compile(r"/v1/games/([\w-]+)/commands")


class _Line(Struct):
    """An answer if it has an `id`, and else a message or the end of a `feed`."""

    id: int | None = None
    status: int = 0
    answer: Raw = Raw()
    seq: int | None = None
    feed: int | None = None
    message: Raw = Raw()
    end: str | None = None


_Inbox = asyncio.Queue[_Line | None]
"""What has come for one request. None says that the socket has closed."""
_decode = json.Decoder(_Line).decode_lines


def fits_socket(request: Request) -> bool:
    """Whether the socket can carry it. Encoding takes at most six bytes for a character."""
    texts = len(request.path) + len(request.token or "") + len(request.language or "")
    size = 6 * texts + len(request.content or b"")
    return request.path.startswith("/v1/") and request.media_type == JSON and size < 32_000


def needs_http(error: FeroError) -> bool:
    """Whether the answer is a file, or too large for the socket, as a long game's record is."""
    return isinstance(error, Refused) and error.params.get("reason") == "not_json_route"


class Socket:
    """Connects when it is first used, and again when it is used after it has closed."""

    def __init__(self, nodes: Nodes) -> None:
        self._nodes = nodes
        self._connecting: asyncio.Task[_Connection] | None = None

    async def aclose(self) -> None:
        if (connecting := self._connecting) and not connecting.cancel():
            with suppress(Exception, asyncio.CancelledError):
                await connecting.result().aclose()

    async def send(self, request: Request) -> bytes | Raw:
        body = request.content and Raw(request.content)
        if game := _COMMANDS.fullmatch(request.path):
            fields: dict[str, object] = {"type": "command", "game": game[1], "command": body}
            fields["minimal"] = request.minimal or None
        else:
            fields = {"type": "request", "method": request.method, "path": request.path}
            fields["body"] = body
        connection = await self._connection()
        id_ = connection.new_inbox()
        try:
            line = await connection.ask(id_, request, fields)
        finally:
            del connection.inboxes[id_]
        return line.answer if line.seq is None else b'{"seq":%d}' % line.seq

    async def follow(self, request: Request) -> AsyncGenerator[Raw, None]:
        """Yields each message. It returns only once the server has said that no more come."""
        connection = await self._connection()
        id_, end = connection.new_inbox(), None
        try:
            await connection.ask(id_, request, {"type": "follow", "path": request.path})
            while end is None:
                line = await connection.next_for(id_)
                if line.message:
                    yield line.message
                end = line.end
        finally:
            del connection.inboxes[id_]
            if end is None:
                connection.unfollow(id_)
        if end != "finished":
            raise Unreachable("The stream was interrupted.", retry_after=0)

    async def _connection(self) -> "_Connection":
        task = self._connecting
        if task is None or (task.done() and (task.exception() or task.result().closed)):
            task = self._connecting = asyncio.create_task(self._connect())
        return task.result() if task.done() else await asyncio.shield(task)

    async def _connect(self) -> "_Connection":
        url = self._nodes.url
        try:
            socket = await connect(
                f"ws{url.removeprefix('http')}/v1/socket?batch=true",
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
    """One WebSocket, with a task that sorts what comes into inboxes, and one that writes."""

    def __init__(self, socket: ClientConnection, nodes: Nodes, url: str) -> None:
        self._socket, self._nodes, self._url = socket, nodes, url
        self._ids = count(1)
        self.closed = False
        self.inboxes: dict[int, _Inbox] = {}
        self._unsent = asyncio.Queue[bytes]()
        self._reading = asyncio.create_task(self._read())

    async def aclose(self) -> None:
        await self._socket.close()
        await self._reading

    def new_inbox(self) -> int:
        self.inboxes[id_ := next(self._ids)] = inbox = _Inbox()
        if self.closed:
            inbox.put_nowait(None)
        return id_

    async def ask(self, id_: int, request: Request, fields: dict[str, object]) -> _Line:
        asker = {"id": id_, "key": request.key, "token": request.token}
        try:
            async with asyncio.timeout(ANSWER_SECONDS):
                self._send(fields | asker | {"language": request.language})
                line = await self.next_for(id_)
        except TimeoutError as error:
            raise self._nodes.failed(self._url) from error
        if line.status >= 400:
            raise refusal(self._url, line.status, line.answer)
        return line

    async def next_for(self, id_: int) -> _Line:
        if line := await self.inboxes[id_].get():
            return line
        raise self._nodes.failed(self._url)

    def unfollow(self, feed: int) -> None:
        self._send({"type": "unfollow", "id": next(self._ids), "feed": feed})

    def _send(self, fields: dict[str, object]) -> None:
        given = {name: value for name, value in fields.items() if value is not None}
        self._unsent.put_nowait(json.encode(given))

    async def _write(self) -> None:
        """Sends whatever has gathered since it last ran, in as few frames as hold it."""
        with suppress(ConnectionClosed):
            while True:
                frame = bytearray(await self._unsent.get())
                while not self._unsent.empty():
                    line = self._unsent.get_nowait()
                    if len(frame) + len(line) >= LARGEST_FRAME:
                        await self._socket.send(frame, text=True)
                        frame = bytearray(line)
                    else:
                        frame += b"\n" + line
                await self._socket.send(frame, text=True)

    async def _read(self) -> None:
        writing = asyncio.create_task(self._write())
        try:
            with suppress(ConnectionClosed, DecodeError):
                while True:
                    for line in _decode(await self._socket.recv(decode=False)):
                        self._deliver(line.feed if line.id is None else line.id, line)
        finally:
            writing.cancel()
            self.closed = True
            for inbox in self.inboxes.values():
                inbox.put_nowait(None)
        await self._socket.close()

    def _deliver(self, id_: int | None, line: _Line) -> None:
        if id_ is None or (inbox := self.inboxes.get(id_)) is None:
            return
        if inbox.qsize() < MOST_UNREAD:
            inbox.put_nowait(line)
        elif inbox.qsize() == MOST_UNREAD:
            # Whatever follows this is never read, so the feed resumes with no gap.
            inbox.put_nowait(_Line(end="interrupted"))
            self.unfollow(id_)
