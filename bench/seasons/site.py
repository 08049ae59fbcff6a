"""The nodes under test, reached in turn."""

import asyncio
import time
from collections.abc import Sequence
from itertools import cycle
from typing import Any, Self

import asyncpg
import httpx

from bench.seasons.model import Account

_PATIENCE_SECONDS = 60
_READ_MODELS = "results", "debts", "debt_marks", "competitions", "competition_lists"
_PASSING_ON = """SELECT kind, payload FROM jobs WHERE kind IN
    ('report_game', 'report_to_league', 'pass_on_links', 'advance', 'leave_fixtures')"""


class Mismatch(Exception):
    """The product and the model disagree."""


def expect(what: str, served: object, modelled: object) -> None:
    if isinstance(served, dict) and isinstance(modelled, dict):
        for key in served | modelled:
            expect(f"{what}, {key}", served.get(key), modelled.get(key))
    elif served != modelled:
        raise Mismatch(f"{what}: got {served}, expected {modelled}")


class Site:
    def __init__(self, nodes: Sequence[httpx.Client], database: str) -> None:
        self.nodes, self._database = cycle(nodes), database

    def __enter__(self) -> Self:
        self._loop = asyncio.new_event_loop()
        self._connection = self._loop.run_until_complete(asyncpg.connect(self._database))
        return self

    def __exit__(self, *_: object) -> None:
        self._loop.run_until_complete(self._connection.close())
        self._loop.close()

    def ask(
        self,
        method: str,
        path: str,
        by: Account | None,
        body: dict[str, Any] | str | None = None,
        refusal: str | None = None,
        **query: Any,
    ) -> Any:
        """Returns the reply, which must be a success unless a `refusal` is expected."""
        reply = next(self.nodes).request(
            method,
            path,
            headers={"authorization": f"Bearer {by.token}"} if by else {},
            params=query,
            content=body if isinstance(body, str) else None,
            json=None if isinstance(body, str) or method in ("GET", "DELETE") else body or {},
        )
        code = None if reply.is_success else reply.json()["code"]
        expect(f"{method} {path} {body} {query}: {reply.text}", code, refusal)
        return reply.json()

    def items(self, path: str, by: Account | None = None, **query: Any) -> list[Any]:
        page = self.ask("GET", path, by, **query)
        rest = self.items(path, by, **query | {"after": page["next"]}) if page["next"] else []
        return [*page["items"], *rest]

    def register(self, name: str) -> Account:
        return Account(**self.ask("POST", "/v1/players", None, {"name": name}))

    def read_models(self) -> dict[str, list[str]]:
        fetch, run = self._connection.fetch, self._loop.run_until_complete
        return {x: sorted(map(repr, run(fetch(f"TABLE {x}")))) for x in _READ_MODELS}

    def settle(self) -> None:
        """Waits until every result and link has been passed on."""
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while jobs := self._loop.run_until_complete(self._connection.fetch(_PASSING_ON)):
            if time.monotonic() > deadline:
                raise Mismatch(f"These jobs never end: {jobs}")
            time.sleep(0.005)
