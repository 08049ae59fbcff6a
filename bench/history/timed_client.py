"""Sends timed requests, and remembers which routes it has been to."""

import json
import secrets
from typing import Any
from urllib.parse import urlencode

import httpx
from websockets.asyncio.client import connect

from bench.history import past
from bench.history.meter import Meter
from bench.history.past import REGULAR, Past
from bench.operations import OPERATIONS

PAGE = 20
"""Few enough that the short history fills a page too."""

_BY_NAME = {endpoint.name: endpoint for endpoint in OPERATIONS}


class TimedClient:
    def __init__(self, http: httpx.AsyncClient, meter: Meter, history: Past) -> None:
        self.history = history
        self.url = str(http.base_url).rstrip("/")
        self.untimed = set(_BY_NAME)
        self._http = http
        self._meter = meter
        self._tokens: dict[str, str] = {}

    async def __call__(
        self,
        route: str,
        *ids: object,
        by: str = REGULAR,
        body: object = None,
        case: str = "",
        **query: object,
    ) -> Any:
        """`route` is the handler's name, and `ids` fill its path. Anything but success raises."""
        endpoint = _BY_NAME[route]
        path = endpoint.path.format(**dict(zip(endpoint.path_ids, ids, strict=True)))
        target = f"{path}?{urlencode(query)}" if query else path
        headers = {"authorization": f"Bearer {self._tokens.get(by) or past.token(by)}"}
        if endpoint.method == "POST":
            headers["idempotency-key"] = secrets.token_hex(16)
        self.untimed.discard(route)
        name = f"`{endpoint.method} {endpoint.path}`" + (case and f", {case}")
        async with self._meter.measuring(endpoint.tag, name):
            if endpoint.socket:
                url = self.url.replace("http", "ws", 1) + target
                async with connect(url, additional_headers=headers, proxy=None) as socket:
                    if body:
                        await socket.send(json.dumps(body))
                    return await socket.recv()
            if endpoint.streams:
                async with self._http.stream("GET", target, headers=headers) as stream:
                    lines = stream.raise_for_status().aiter_lines()
                    return await anext(x async for x in lines if x.startswith("data:"))
            if isinstance(body, bytes):
                headers["content-type"] = "text/csv"
                reply = await self._http.post(target, headers=headers, content=body)
            else:
                sent = (body or {}) if endpoint.body else None
                reply = await self._http.request(
                    endpoint.method, target, headers=headers, json=sent
                )
        if reply.status_code != endpoint.status:
            raise SystemExit(f"{name} answered {reply.status_code}: {reply.text}")
        return reply.json() if "/json" in reply.headers["content-type"] else reply.text

    async def newcomer(self) -> str:
        registered = await self("create_player", body={"name": "Newcomer"})
        self._tokens[registered["id"]] = registered["token"]
        return str(registered["id"])

    async def pages(
        self, route: str, *ids: str, by: str = REGULAR, case: str = "", **query: Any
    ) -> Any:
        """The first page, and one from the middle of the year, which is returned."""
        query |= {"limit": PAGE}
        await self(route, *ids, by=by, case=case, **query)
        query |= {"after": f"{self.history.at(0.5)}.x"}
        return (await self(route, *ids, by=by, case=f"{case}, deep".lstrip(", "), **query))["items"]
