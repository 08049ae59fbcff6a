"""Thousands of tables of house bots, a third of each level, at the usual pause of 1.5 s."""

import asyncio
import math

from bench.stalls.stage import Case, Stage
from domain.bots.house import next_bot_time
from domain.game.events import decode_event
from domain.game.evolve import evolve
from domain.game.house_bots import BOTS_PER_LEVEL, Level
from fero_client import Client
from infra.database import open_database
from infra.embedded import running_urls
from infra.log.event_log import EventLog
from service.engine import clock

_TABLES = 3000
_SEATS = 3
_LEVELS: tuple[Level, ...] = "beginner", "regular", "expert"
_SECONDS = 8
_GAMES_CHECKED = 300
MOST_LATE_MS = 250


async def bots(stage: Stage) -> None:
    """Only a tournament has tables with no person. With limits off, `BotPace` slows none down."""
    games = await _seat_bots(stage)
    began = clock.now()
    await stage.measure(f"{len(games):,} tables of house bots", asyncio.sleep(_SECONDS))
    late = await _lateness(stage, games[:: len(games) // _GAMES_CHECKED], range(began, clock.now()))
    p50, p99 = (late[math.ceil(share * len(late)) - 1] for share in (0.5, 0.99))
    stage.note(f"Their {len(late):,} moves checked were late by {p50} ms at p50 and {p99} at p99.")
    stage.expect(p99 < MOST_LATE_MS, f"House bots: {p99} ms late at p99")


async def _seat_bots(stage: Stage) -> list[str]:
    async with Client(stage.url) as organiser:
        await organiser.register("Organiser")
        api, tournaments, games = organiser.api, list[str](), list[str]()
        for _ in range(_TABLES * _SEATS // (BOTS_PER_LEVEL * len(_LEVELS))):
            created = await api.create_tournament(
                name="Arena", format="swiss", rounds=1, venue="online", table_size=_SEATS
            )
            tournaments.append(created.id)
        left = iter(tournaments)
        seatings = dict[str, list[list[str]]]()

        async def enter() -> None:
            for id_ in left:
                added = [
                    await api.enter_house_bots(id_, count=BOTS_PER_LEVEL, level=x) for x in _LEVELS
                ]
                seatings[id_] = [
                    [x.id for x in seats] for seats in zip(*(x.items for x in added), strict=True)
                ]

        await asyncio.gather(*(enter() for _ in range(4)))
        left = iter(tournaments)

        async def seat() -> None:
            for id_ in left:
                round_ = await api.seat_round(id_, tables=seatings[id_])
                games.extend(table.game for table in round_.tables if table.game)

        await asyncio.gather(*(seat() for _ in range(4)))
    return games


async def _lateness(stage: Stage, games: list[str], during: range) -> list[int]:
    """Returns by how many milliseconds each move came after it was due, least first."""
    urls, late = running_urls(stage.data), []
    assert urls is not None
    async with open_database(urls.database) as database:
        for id_ in games:
            game = None
            for row in await EventLog(database).read(id_):
                event = decode_event(row.body)
                if game and event.cause and event.at in during and (due := next_bot_time(game)):
                    late.append(event.at - due)
                game = evolve(game, event)
    return sorted(late)


CASES: dict[str, Case] = {"bots": bots}
