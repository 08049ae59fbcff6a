"""A league of five years, read by a crowd just after a restart, and a full calendar."""

import asyncio
from datetime import UTC, datetime, timedelta
from random import Random

from bench.history import past
from bench.history.filling import filled
from bench.history.past import LEAGUE, REGULAR, Past
from bench.stalls.stage import Case, Stage
from domain.chain import canonical, link
from domain.league.events import CHAIN_KEY, TableRecorded
from domain.report import Report
from fero_client import Client
from infra.database import open_database
from infra.embedded import running_urls
from infra.log.event_log import Append, EventLog, Row
from infra.schema import single_connection

_EVENTS = 21_000
_READERS = 300
_DATES = 500
_PATH = f"/v1/leagues/{LEAGUE}"
_PAGES = "", "/table", "/ratings", "/members", "/clubs", f"/ratings/{REGULAR}"
_FILES = "export.json", "results.csv", "table.csv", "ratings.csv", "members.csv"
_AS_MEMBER = {"authorization": f"Bearer {past.token(REGULAR)}", "accept-encoding": "gzip"}


class _Weekly(Past):
    """Sixty members, and an evening every week for five years."""

    @property
    def members(self) -> int:
        return self.players

    @property
    def tournaments(self) -> int:
        return 2 * 52 * 5  # every other one is the league's


async def five_years(stage: Stage) -> None:
    stage.stop()
    history = await asyncio.to_thread(filled, stage.data, 600, _Weekly)
    stage.start()
    await _add_games(stage, history)
    pages = [_PATH + page for page in _PAGES] * (_READERS // len(_PAGES))
    for how in "with no snapshot", "from its snapshot":
        stage.restart()
        await stage.measure(
            f"{_READERS} readers of a league of {_EVENTS:,} events after a restart, {how}",
            stage.crowd.read_all(pages, _AS_MEMBER),
        )
        await _wait_for_snapshot(stage)
    stage.restart()
    await stage.measure(
        "Its first ratings after a restart", stage.crowd.read(f"{_PATH}/ratings", _AS_MEMBER)
    )
    await stage.measure(
        f"{_READERS} readers of its statistics and its history",
        stage.crowd.read_all(
            [f"{_PATH}/statistics", f"{_PATH}/history"] * (_READERS // 2), _AS_MEMBER
        ),
    )
    files = [f"{_PATH}/{name}" for name in _FILES] * (_READERS // len(_FILES))
    await stage.measure(
        f"{_READERS} downloads of its {len(_FILES)} files", stage.crowd.read_all(files, _AS_MEMBER)
    )


async def calendar(stage: Stage) -> None:
    async with Client(stage.url) as host:
        await host.register("Organiser")
        league = (await host.api.create_league(name="U Fera")).id
        plan = {"name": "Friday", "format": "swiss", "rounds": 3, "league": league}
        for day in range(_DATES):
            more = {"starts_at": datetime.now(UTC) + timedelta(day), "description": "Cards. " * 30}
            await host.request("POST", "/v1/tournaments", bytes, plan | more)
    await stage.measure(
        f"{_READERS} readers of a calendar of {_DATES} events",
        stage.crowd.read_all([f"/v1/leagues/{league}/calendar.ics"] * _READERS),
    )


async def _add_games(stage: Stage, history: Past) -> None:
    """Lengthens the league with the results of games. The games themselves are not stored."""

    async def no_read_models(_: object) -> None:
        pass

    async with open_database(_database(stage)) as database:
        log, dice, rows = EventLog(database), Random(1), []
        head = (await log.read(LEAGUE))[-1]
        hash_ = head.hash
        for seq in range(head.seq + 1, _EVENTS + 1):
            seated = [past.player(n) for n in dice.sample(range(history.members), 4)]
            report = Report({x: n for n, x in enumerate(seated, 1)}, True, rated=tuple(seated))
            body = canonical(TableRecorded(past.game(-seq), 1, report, at=history.ends))
            rows.append(Row(seq, hash_ := link(CHAIN_KEY, hash_, body), body))
        await log.append(Append(LEAGUE, head.hash, rows, writes=[no_read_models]))


async def _wait_for_snapshot(stage: Stage) -> None:
    async with single_connection(_database(stage)) as connection, asyncio.timeout(30):
        while not await connection.fetch("SELECT FROM snapshots"):  # noqa: ASYNC110
            await asyncio.sleep(0.1)


def _database(stage: Stage) -> str:
    urls = running_urls(stage.data)
    assert urls is not None
    return urls.database


CASES: dict[str, Case] = {"league": five_years, "calendar": calendar}
