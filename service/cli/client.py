"""An HTTP client for one player, which uses only the public API and retries what fails."""

import asyncio
import random
import secrets
import time
from collections.abc import AsyncGenerator, Iterator, Sequence
from contextlib import aclosing, suppress
from functools import cache
from itertools import count
from typing import Self, TypeVar

import httpx
from msgspec import DecodeError, json

from domain.game.view import View
from domain.value import Value
from service.accounts.schemas import Registered

T = TypeVar("T")

RETRY_SECONDS = 120
"""How long one request may go on being retried."""

_TRY_LATER = {429, 502, 503, 504}
_tls = cache(httpx.create_ssl_context)  # loading the certificates is slow


class Unreachable(Exception):
    """What is at the address does not answer, or is not Fero."""


class Refused(Exception):
    """The server answered with a problem document."""

    def __init__(self, code: str, detail: str) -> None:
        super().__init__(detail)
        self.code = code


class _Problem(Value, frozen=True):
    code: str
    detail: str


class _Message(Value, frozen=True):
    view: View


class Client:
    """A player's client. `urls` are nodes on one database: when one fails, it tries the next."""

    def __init__(self, urls: Sequence[str]) -> None:
        self._urls = [url.rstrip("/") for url in urls]
        self._http = httpx.AsyncClient(timeout=60, verify=_tls())
        self._was_answered = False

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._http.aclose()

    async def register(self, name: str, bot: bool = False) -> None:
        player = await self.post("/v1/players", Registered, {"name": name, "bot": bot})
        self._http.headers["authorization"] = f"Bearer {player.token}"

    async def get(self, path: str, reply: type[T]) -> T:
        return await self.call("GET", path, reply)

    async def post(self, path: str, reply: type[T], body: object = None) -> T:
        return await self.call("POST", path, reply, json.encode(body or {}))

    async def call(
        self,
        method: str,
        path: str,
        reply: type[T],
        content: bytes | None = None,
        media_type: str = "application/json",
    ) -> T:
        headers = {"content-type": media_type} if content else {}
        if method == "POST":
            headers["idempotency-key"] = secrets.token_hex(16)
        return _decoded(await self._send(method, path, headers, content), reply)

    async def views(self, game: str) -> AsyncGenerator[View, None]:
        """Yields the game's views until it ends, reconnecting as needed.

        A stream opens with the current view, so a reconnection needs no position.
        """
        while True:
            response = await self._send("GET", f"/v1/games/{game}/stream", {}, stream=True)
            async with aclosing(response):
                with suppress(httpx.TransportError):
                    async for line in response.aiter_lines():
                        if line.startswith("data:"):
                            yield (view := json.decode(line[5:], type=_Message).view)
                            if view.status in ("finished", "abandoned"):
                                return
            await asyncio.sleep(next(_back_off()))

    async def _send(
        self,
        method: str,
        path: str,
        headers: dict[str, str],
        content: bytes | None = None,
        stream: bool = False,
    ) -> httpx.Response:
        """Sends a request until it succeeds, is refused or runs out of time.

        It does not retry a server that has never answered.
        """
        pauses, deadline = _back_off(), time.monotonic() + RETRY_SECONDS
        while True:
            url, pause = self._urls[0], next(pauses)
            try:
                request = self._http.build_request(
                    method, url + path, headers=headers, content=content
                )
                if (request.url.port or 0) not in range(65_536):  # httpx lets it through
                    raise httpx.InvalidURL(url)
                response = await self._http.send(request, stream=stream)
                self._was_answered = True
                if response.is_success:
                    return response
                await response.aread()
            except (httpx.TransportError, httpx.InvalidURL) as error:
                if not self._was_answered or time.monotonic() > deadline:
                    raise Unreachable(f"No server answers at {url}.") from error
                self._urls = [*self._urls[1:], url]
            else:
                if response.status_code not in _TRY_LATER or time.monotonic() > deadline:
                    problem = _decoded(response, _Problem)
                    raise Refused(problem.code, problem.detail)
                asked = response.headers.get("retry-after", "")
                pause += int(asked) if asked.isdecimal() else 0
            await asyncio.sleep(pause)


def _decoded(response: httpx.Response, type_: type[T]) -> T:
    try:
        return json.decode(response.content, type=type_)
    except DecodeError as error:
        why = f"{response.url} does not answer as Fero does (HTTP {response.status_code})."
        raise Unreachable(why) from error


def _back_off() -> Iterator[float]:
    """Yields growing pauses, with jitter so that refused players do not all retry together."""
    return (random.uniform(0.5, 1) * 0.1 * 2 ** min(attempt, 4) for attempt in count())
