"""Requests, Server-Sent Events and downloads over HTTP. Each is one attempt."""

from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing, asynccontextmanager
from functools import cache
from typing import TYPE_CHECKING
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

from fero_client.errors import Unreachable
from fero_client.transport import ANSWER_SECONDS, CONNECT_SECONDS, Nodes, Request, refusal, tls

if TYPE_CHECKING:
    import aiohttp

_SILENCE_SECONDS = 35
"""A stream has a keep-alive about every 10 seconds."""


class Rest:
    """Holds a connection for each stream and each request under way, and reuses idle ones."""

    def __init__(self, nodes: Nodes) -> None:
        self._nodes = nodes
        self._http: aiohttp.ClientSession | None = None
        self._proxy_for = cache(_proxy_for)  # aiohttp would look at each request, in a thread

    async def aclose(self) -> None:
        if self._http:
            await self._http.close()

    async def send(self, request: Request) -> bytes:
        async with self._response(request, ANSWER_SECONDS) as response:
            content = await response.read()
        if request.minimal and response.status == 204:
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
        """Yields lines of any length. aiohttp's own have a limit, which a record may pass."""
        async with self._response(request, silence) as response:
            begun = bytearray()
            async for chunk in response.content.iter_any():
                *ends, rest = chunk.split(b"\n")
                for end in ends:
                    if line := bytes(begun) + end:
                        yield line
                    begun.clear()
                begun += rest

    @asynccontextmanager
    async def _response(
        self, request: Request, silence: float
    ) -> AsyncIterator["aiohttp.ClientResponse"]:
        import aiohttp  # it takes 0.1 s, which records, offline play and the server can spare

        url = self._nodes.url
        headers = {
            "authorization": request.token and f"Bearer {request.token}",
            "accept-language": request.language,
            "content-type": request.media_type if request.content else None,
            "idempotency-key": request.key,
            "prefer": "return=minimal" if request.minimal else None,
        }
        self._http = self._http or aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0), cookie_jar=aiohttp.DummyCookieJar()
        )
        # The wait for an answer begins only once the body is sent, which might be never.
        in_all = CONNECT_SECONDS + silence if request.content else None
        try:
            async with self._http.request(
                request.method,
                url + request.path,
                data=request.content,
                headers={name: value for name, value in headers.items() if value},
                skip_auto_headers=None if request.content else ["content-type"],
                allow_redirects=False,
                proxy=self._proxy_for(url),
                ssl=tls() if url.startswith("https") else True,
                timeout=aiohttp.ClientTimeout(in_all, connect=CONNECT_SECONDS, sock_read=silence),
            ) as response:
                self._nodes.has_answered = True
                if response.status >= 300:
                    seconds = _number(response.headers.get("retry-after"))
                    raise refusal(url, response.status, await response.read(), seconds)
                yield response
        except (aiohttp.ClientError, TimeoutError) as error:
            raise self._nodes.failed(url) from error


def _proxy_for(url: str) -> str | None:
    """Returns the proxy that the environment names for an address."""
    address, proxies = urlsplit(url), getproxies()
    proxy = proxies.get(address.scheme) or proxies.get("all")
    if not proxy or proxy_bypass(f"{address.hostname}:{address.port or ''}"):
        return None
    return proxy if "://" in proxy else f"http://{proxy}"


def _number(header: str | None) -> int:
    return int(header) if header and header.isdecimal() else 0
