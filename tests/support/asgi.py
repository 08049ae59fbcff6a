"""Calls an ASGI app that runs on another thread's loop, as a server would, but with no socket.

Litestar's own transport returns a response only once it has ended, which a stream may never do,
and cannot refuse a WebSocket with a response.
"""

import asyncio
import logging
from queue import SimpleQueue
from urllib.parse import unquote

import httpx
from websockets.datastructures import Headers
from websockets.exceptions import ConnectionClosedError, ConnectionClosedOK, InvalidStatus
from websockets.frames import Close, CloseCode
from websockets.http11 import Response

from tests.support.waiting import PATIENCE

logger = logging.getLogger(__name__)


class Transport(httpx.BaseTransport):
    def __init__(self, app, loop):
        self.app, self.loop = app, loop

    def handle_request(self, request):
        target = request.url.raw_path
        return self.begin(request.method, target, request.headers.raw, request.stream)()

    def begin(self, method, target, headers, chunks):
        """Sends a request. The result, when called, waits for the start of the response."""
        call = self._call(target, headers, type="http", scheme="http", method=method)
        for chunk in chunks:
            call.send(type="http.request", body=chunk, more_body=True)
        call.send(type="http.request", body=b"", more_body=False)

        def response():
            start, body = call.receive(), _Body(call, is_head=method == "HEAD")
            return httpx.Response(start["status"], headers=start["headers"], stream=body)

        return response

    def paced(self, target, headers):
        """Sends a GET. Each message that the app sends keeps it waiting until it is received."""
        call = self._call(target, headers, paced=True, type="http", scheme="http", method="GET")
        call.send(type="http.request", body=b"", more_body=False)
        return call

    def connect(self, target, headers, paced=False):
        """Opens a WebSocket. It is refused, and closed, with the errors of `websockets`."""
        extensions = {"websocket.http.response": {}}
        call = self._call(
            target, headers, paced, type="websocket", scheme="ws", extensions=extensions
        )
        call.send(type="websocket.connect")
        start = call.receive()
        if start["type"] == "websocket.accept":
            return _WebSocket(call)
        fields = Headers((name.decode(), value.decode()) for name, value in start["headers"])
        raise InvalidStatus(Response(start["status"], "", fields, b"".join(_Body(call))))

    def _call(self, target, headers, paced=False, **scope):
        path, _, query = target.partition(b"?")
        scope |= {
            "asgi": {"version": "3.0"},
            "http_version": "1.1",
            "root_path": "",
            "path": unquote(path.decode("ascii")),
            "raw_path": path,
            "query_string": query,
            "headers": [(name.lower(), value) for name, value in headers],
            "client": ("127.0.0.1", 50_000),
            "server": ("127.0.0.1", 80),
        }
        return _Call(self.app, self.loop, scope, paced)


class _Call:
    """One call of the app, with a queue of ASGI messages in each direction."""

    def __init__(self, app, loop, scope, paced):
        self._received = asyncio.Semaphore(0) if paced else None
        self._loop, self._to_app, self._from_app = loop, asyncio.Queue(), SimpleQueue()
        self._running = asyncio.run_coroutine_threadsafe(self._run(app, scope), loop)

    def send(self, **message):
        if not self._running.done():
            self._loop.call_soon_threadsafe(self._to_app.put_nowait, message)

    def receive(self, timeout=PATIENCE):
        message = next(self.remaining(timeout), None)
        assert message, "the app ended without finishing its response"
        return message

    def remaining(self, timeout=PATIENCE):
        """Yields the app's messages until it returns."""
        while message := self._from_app.get(timeout=timeout):
            if self._received:
                self._loop.call_soon_threadsafe(self._received.release)
            yield message

    @property
    def untaken(self):
        """How many of the messages sent the app has yet to receive."""
        return self._to_app.qsize()

    def close(self):
        self.send(type="http.disconnect")

    async def _run(self, app, scope):
        async def send(message):
            self._from_app.put(message)
            if self._received:
                await self._received.acquire()

        try:
            await app(scope, self._to_app.get, send)
        except Exception:
            logger.exception("The app raised an error")
        finally:
            self._from_app.put(None)


class _Body(httpx.SyncByteStream):
    def __init__(self, call, is_head=False):
        self._call, self._is_head = call, is_head

    def __iter__(self):
        more = True
        while more:
            message = self._call.receive()
            more = message.get("more_body")
            yield b"" if self._is_head else message.get("body", b"")

    def close(self):
        self._call.close()


class _WebSocket:
    """As much of a connection of `websockets` as the tests use."""

    def __init__(self, call):
        self._call, self.close_code = call, None

    @property
    def untaken(self):
        return self._call.untaken

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._call.send(type="websocket.disconnect", code=CloseCode.NORMAL_CLOSURE)

    def send(self, data):
        self._call.send(
            type="websocket.receive", **{"text" if isinstance(data, str) else "bytes": data}
        )

    def recv(self, timeout):
        if self.close_code is None:
            message = self._call.receive(timeout)
            if message["type"] == "websocket.send":
                return message["text"]
            self.close_code = message["code"]
        normal = self.close_code == CloseCode.NORMAL_CLOSURE
        raise (ConnectionClosedOK if normal else ConnectionClosedError)(
            Close(self.close_code, ""), None
        )
