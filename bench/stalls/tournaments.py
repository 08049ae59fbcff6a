"""Large tournaments: those who follow them, their televisions, and their organisers' work."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import aclosing
from functools import partial
from itertools import count
from random import Random

from msgspec import json

from bench.stalls import pasts
from bench.stalls.stage import Case, Stage
from domain.report import Report
from domain.tournament import events as e
from domain.tournament.state import Tournament
from infra.ids import new_id
from service.tournaments.aggregate import TOURNAMENTS

_READERS = 200
_CHANGES = 3
_LARGE = 6
_GZIP = {"accept-encoding": "gzip"}


class _Event:
    """A tournament as its organiser runs it. No reply is decoded while a row is measured."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._headers: dict[str, str] = {}
        self._corrections = count()
        self.path = ""

    async def create(self, entrants: int, **plan: object) -> "_Event":
        player = await self._stage.crowd.send("POST", "/v1/players", b'{"name": "Organiser"}')
        self._headers["authorization"] = f"Bearer {json.decode(player)['token']}"
        plan = {"name": "Cup", "venue": "offline", "cap": entrants, **plan}
        created = await self.send("POST", "/v1/tournaments", plan)
        self.id = json.decode(created)["id"]
        self.path = f"/v1/tournaments/{self.id}"
        roster = ["Name,Club", *(f"Player {n},Club {n % 40}" for n in range(entrants))]
        await self.send("POST", "/roster", "\n".join(roster).encode())
        return self

    async def play(self, rounds: int) -> None:
        """Seats so many rounds at random, and gives all tables a result but the very last."""
        play = partial(_played, rounds)
        state = await pasts.extend(self._stage.data, TOURNAMENTS, self.id, lambda x: [*play(x)])
        self._first, *_, self._last = state.tables_of(state.rounds[-1])

    async def send(self, method: str, path: str, body: object = b"") -> bytes:
        content = body if isinstance(body, bytes) else json.encode(body)
        return await self._stage.crowd.send(method, self.path + path, content, self._headers)

    async def correct_a_result(self) -> None:
        entrants = self._first.entrants[:: 1 if next(self._corrections) % 2 else -1]
        await self.send("PUT", f"/tables/{self._first.id}/result", {"places": _places(entrants)})

    async def enter_last_result(self) -> None:
        places = _places(self._last.entrants)
        await self.send("PUT", f"/tables/{self._last.id}/result", {"places": places})

    async def followed(self, stream: str, readers: int, *pages: str) -> None:
        """Has readers follow a stream through some results, and fetch the pages after each."""
        crowd, all_there = self._stage.crowd, asyncio.Barrier(readers + 1)

        cut_off = set[object]()

        async def follow() -> None:
            async with aclosing(crowd.follow(self.path + stream)) as messages:
                for _ in range(_CHANGES + 1):
                    if await anext(messages, None) is None:
                        cut_off.add(asyncio.current_task())
                    await crowd.read_all((self.path + page for page in pages), _GZIP)
                    await all_there.wait()

        async with asyncio.TaskGroup() as tasks:
            for _ in range(readers):
                tasks.create_task(follow())
            for _ in range(_CHANGES):
                await all_there.wait()
                await self.correct_a_result()
            await all_there.wait()
        self._stage.expect(not cut_off, f"{stream} ended for {len(cut_off)} readers")


def _places(entrants: tuple[str, ...]) -> dict[str, int]:
    return {entrant: place for place, entrant in enumerate(entrants, 1)}


def _played(rounds: int, tournament: Tournament) -> Iterator[e.Event]:
    dice, field, at = Random(0), list(tournament.entrants), tournament.at
    for number in range(1, rounds + 1):
        dice.shuffle(field)
        seats = [tuple(field[first : first + 4]) for first in range(0, len(field), 4)]
        tables = tuple(e.SeatedTable(new_id("table"), entrants, None) for entrants in seats)
        yield e.RoundSeated(number, False, tables, at=at)
        for table in tables[: -1 if number == rounds else None]:
            report = Report(_places(table.entrants), True, rated=table.entrants)
            yield e.ResultRecorded(table.table, report, "staff", 0, at=at)


def _televisions(event: _Event, count: int, round_: int) -> Awaitable[None]:
    """Asks for what `television.js` does."""
    pages = "/standings?limit=14&workings=false", f"/rounds/{round_}/seats"
    return event.followed("/seating/stream?limit=6", count, *pages)


def _phones(event: _Event) -> Awaitable[None]:
    """Asks for what a tournament's screen does while it shows the standings."""
    pages = "", "/clubs", "/standings?limit=51"
    return event.followed("/seating/stream?limit=51", _READERS, *pages)


async def standings(stage: Stage) -> None:
    event = await _Event(stage).create(2000, format="swiss", rounds=30)
    await event.play(30)
    stage.restart()

    def all_read(*pages: str) -> Awaitable[None]:
        return stage.crowd.read_all([event.path + page for page in pages] * _READERS)

    rows: dict[str, Callable[[], Awaitable[None]]] = {
        "readers of the standings stream, 2,000 entrants after 30 rounds, just after a restart": (
            partial(event.followed, "/standings/stream", _READERS)
        ),
        "readers of its seating stream": partial(event.followed, "/seating/stream", _READERS),
        "phones on its standings screen": partial(_phones, event),
        "readers each of its standings, a round and its entrants": partial(
            all_read, "/standings?limit=2000", "/rounds/7", "/entrants?limit=2000"
        ),
        "downloads each of its three spreadsheets": partial(
            all_read, "/standings.csv", "/seating.csv", "/results.csv"
        ),
    }
    for label, work in rows.items():
        await stage.measure(f"{_READERS} {label}", work())
    await stage.measure("10 televisions there", _televisions(event, 10, 30))


async def televisions(stage: Stage) -> None:
    event = await _Event(stage).create(400, format="swiss", rounds=30)
    await event.play(30)
    await stage.measure(f"{_READERS} televisions, 400 entrants", _televisions(event, _READERS, 30))


async def seating(stage: Stage) -> None:
    swiss = await _Event(stage).create(10_000, format="swiss", rounds=5)
    await swiss.play(3)
    await stage.measure(f"{_READERS} phones on the standings of 10,000 entrants", _phones(swiss))
    await swiss.enter_last_result()
    await stage.measure("Seating round 4 of a Swiss of 10,000", swiss.send("POST", "/rounds"))
    await stage.measure("Taking that round back", swiss.send("DELETE", "/rounds/4"))
    ids = [x["id"] for x in json.decode(await swiss.send("GET", "/entrants?limit=3000"))["items"]]
    stated = {"tables": [ids[first : first + 4] for first in range(0, len(ids), 4)]}
    await stage.measure("A stated round of 3,000", swiss.send("POST", "/rounds", stated))

    cup = await _Event(stage).create(2000, format="knockout")
    await cup.play(1)
    await stage.measure("A result that knocks 1,000 out", cup.enter_last_result())

    online = await _Event(stage).create(2000, format="swiss", rounds=5, venue="online")
    await stage.measure("Seating 2,000 online, with their games", online.send("POST", "/rounds"))


async def caches(stage: Stage) -> None:
    """Reads more than the caches keep, so that the peak shows what they take when full."""
    events = [await _Event(stage).create(10_000, format="swiss", rounds=5) for _ in range(_LARGE)]
    for event in events:
        await event.play(3)
    stage.restart()

    async def read_everything() -> None:
        pages = "/results.csv", "/entrants?limit=10000", "/rounds/3", "/rounds/3?search=77"
        for event in events:
            for page in *pages, *(f"/standings?after={1000 * n}" for n in range(10)):
                await event.send("GET", page)

    label = f"The organisers of {_LARGE} tournaments of 10,000 read every page"
    await stage.measure(label, read_everything())


CASES: dict[str, Case] = {
    "standings": standings,
    "televisions": televisions,
    "seating": seating,
    "caches": caches,
}
