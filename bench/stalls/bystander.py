"""An unrelated table that moves every 20 ms and times each move.

It runs as a process of its own, so that the client of the load cannot delay it.
"""

import asyncio
import json
import math
import select
import sys
import time
from collections.abc import Awaitable, Iterator
from http.client import HTTPConnection
from subprocess import PIPE
from typing import Any, NamedTuple, TypeVar
from urllib.parse import urlsplit

T = TypeVar("T")

_SECONDS_BETWEEN_MOVES = 0.02


class Meanwhile(NamedTuple):
    seconds: float
    """How long the work took."""
    moves: list[float]
    """Each move's milliseconds, quickest first."""
    refused: int
    """How many moves got a 503."""

    def move(self, share: float = 1) -> float:
        """Returns the milliseconds within which that share of the moves was answered."""
        return self.moves[math.ceil(share * len(self.moves)) - 1]


async def beside(url: str, work: Awaitable[T]) -> tuple[T, Meanwhile]:
    """Awaits the work, which must not have begun, while the table plays."""
    table = await asyncio.create_subprocess_exec(
        sys.executable, "-m", __name__, url, stdin=PIPE, stdout=PIPE
    )
    assert table.stdout is not None
    try:
        if not await table.stdout.readline():
            raise RuntimeError("The bystanders' game did not start.")
        began = time.perf_counter()
        result = await work
        seconds = time.perf_counter() - began
    finally:
        report, _ = await table.communicate(b"stop")
    moves, refused = json.loads(report)
    return result, Meanwhile(seconds, sorted(moves), refused)


class _Table:
    """Three players who do nothing but draw."""

    def __init__(self, url: str) -> None:
        self._http = HTTPConnection(urlsplit(url).netloc, timeout=120)
        self.refused = 0
        self._view: Any = None
        player = {"name": "Bystander", "bot": True}
        self._tokens = [self._post("/v1/players", player)["token"] for _ in range(3)]
        self._start_game()

    def move(self) -> None:
        view = self._view
        draw, seat = {"type": "draw", "after": view["seq"]}, view["round"]["turn"]
        self._view = self._post(f"/v1/games/{view['id']}/commands", draw, seat)["view"]

    def play_on(self) -> None:
        if not self._view["round"] or self._view["round"]["turn"] is None:
            self._start_game()

    def _start_game(self) -> None:
        settings = {"seats": 3, "public": True, "turn_seconds": None, "pause_seconds": 0}
        game = self._post("/v1/games", settings, 0)["id"]
        for seat in 1, 2:
            self._view = self._post(f"/v1/games/{game}/join", {}, seat)

    def _post(self, path: str, body: object, seat: int | None = None) -> Any:
        headers = {"content-type": "application/json"}
        if seat is not None:
            headers["authorization"] = f"Bearer {self._tokens[seat]}"
        while True:
            self._http.request("POST", path, json.dumps(body).encode(), headers)
            reply = self._http.getresponse()
            content = reply.read()
            if reply.status < 300:
                return json.loads(content)
            if reply.status != 503:
                sys.exit(f"{path} answered {reply.status}: {content.decode()}")
            self.refused += 1
            time.sleep(_SECONDS_BETWEEN_MOVES)


def _waits(seconds: float) -> Iterator[float]:
    """Yields a move's milliseconds, and those of each move that was due while it was held up.

    Otherwise a stall of any length would count as one slow move.
    """
    for missed in range(max(1, int(seconds / _SECONDS_BETWEEN_MOVES))):
        yield 1000 * (seconds - missed * _SECONDS_BETWEEN_MOVES)


def _play_until_told(url: str) -> None:
    table, moves = _Table(url), list[float]()
    table.move()
    sys.stdout.write("playing\n")
    sys.stdout.flush()
    while not moves or not select.select([sys.stdin], [], [], _SECONDS_BETWEEN_MOVES)[0]:
        began = time.perf_counter()
        table.move()
        moves += _waits(time.perf_counter() - began)
        table.play_on()
    json.dump([moves, table.refused], sys.stdout)


if __name__ == "__main__":
    _play_until_told(sys.argv[1])
