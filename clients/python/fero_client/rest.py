"""Requests, Server-Sent Events and downloads over HTTP. Each is one attempt."""

from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing, asynccontextmanager

import httpx

from fero_client.errors import Unreachable
from fero_client.transport import ANSWER_SECONDS, CONNECT_SECONDS, Nodes, Request, refusal, tls

_SILENCE_SECONDS = 35
"""A stream has a keep-alive about every 10 seconds."""


class Rest:
    """Lends each request a client of its own, and so a connection.

    One httpx client looks through all its connections at each request, and every stream holds one.
    """

    def __init__(self, nodes: Nodes) -> None:
        self._nodes = nodes
        self._clients: set[httpx.AsyncClient] = set()
        self._idle: list[httpx.AsyncClient] = []

    async def aclose(self) -> None:
        while self._clients:
            await self._clients.pop().aclose()

    async def send(self, request: Request) -> bytes:
        async with self._response(request, ANSWER_SECONDS) as response:
            content = await response.aread()
        if request.minimal and response.status_code == 204:
            return b'{"seq":%d}' % _number(response.headers.get("fero-seq"))
        return content

    async def follow(self, request: Request) -> AsyncGenerator[bytes, None]:
        """Yields each event's data. It returns only once the server has said that no more come."""
        is_last = False
        async with aclosing(self._lines(request, _SILENCE_SECONDS)) as lines:
            async for line in lines:
                is_last = is_last or line.startswith(b"retry:")
                if line.startswith(b"data:"):
                    yield line[5:]
        if not is_last:
            raise Unreachable("The stream was interrupted.", retry_after=0)

    def download(self, request: Request) -> AsyncGenerator[bytes, None]:
        """Yields the whole lines of the reply."""
        return self._lines(request, ANSWER_SECONDS)

    async def _lines(self, request: Request, silence: float) -> AsyncGenerator[bytes, None]:
        """Splits at line feeds alone. httpx also splits at characters that a name may hold."""
        async with self._response(request, silence) as response:
            begun = bytearray()
            async for chunk in response.aiter_bytes():
                *ends, rest = chunk.split(b"\n")
                for end in ends:
                    if line := bytes(begun) + end:
                        yield line
                    begun.clear()
                begun += rest

    @asynccontextmanager
    async def _response(self, request: Request, silence: float) -> AsyncIterator[httpx.Response]:
        url = self._nodes.url
        headers = {
            "authorization": request.token and f"Bearer {request.token}",
            "accept-language": request.language,
            "content-type": request.media_type if request.content else None,
            "idempotency-key": request.key,
            "prefer": "return=minimal" if request.minimal else None,
        }
        http = self._idle.pop() if self._idle else httpx.AsyncClient(verify=tls())
        self._clients.add(http)
        try:
            async with http.stream(
                request.method,
                url + request.path,
                content=request.content,
                headers={name: value for name, value in headers.items() if value},
                timeout=httpx.Timeout(silence, connect=CONNECT_SECONDS),
            ) as response:
                self._nodes.has_answered = True
                if not response.is_success:
                    seconds = _number(response.headers.get("retry-after"))
                    raise refusal(url, response.status_code, await response.aread(), seconds)
                yield response
        except httpx.RequestError as error:
            raise self._nodes.failed(url) from error
        finally:
            self._idle.append(http)


def _number(header: str | None) -> int:
    return int(header) if header and header.isdecimal() else 0
