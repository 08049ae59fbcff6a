"""Makes a league's files. Those that hold all its results are built in another process."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from domain.league.members import MOST_MEMBERS
from domain.refusal import Refusal
from infra.database import Database
from infra.log import reading
from infra.projections import competition_listings, debts
from infra.stores import texts
from infra.wait_limit import WaitLimit
from service.competitions.directory import Directories
from service.competitions.reader import Reader
from service.engine import clock
from service.engine.process_pool import ProcessPool
from service.http.paging import RankQuery
from service.leagues import schemas as s
from service.leagues.exports import document, sheets
from service.leagues.queries import LeagueQueries
from service.locales.catalogues import Language
from service.stream_types import LeagueStreams

_EVERYONE = 2 * MOST_MEMBERS


@dataclass
class LeagueExports:
    database: Database
    leagues: LeagueStreams
    queries: LeagueQueries
    directories: Directories
    pool: ProcessPool

    def __post_init__(self) -> None:
        # One at a time, so that the pool always has a process free to seat a round.
        self._building, self._waiting = asyncio.Lock(), WaitLimit(10)

    async def table(self, id_: str, season: int | None, language: Language) -> bytes:
        query = s.DivisionQuery(limit=_EVERYONE, season=season)
        table = await self.queries.season_table(id_, query)
        return await asyncio.to_thread(sheets.table, table, language)

    async def ratings(self, id_: str, language: Language) -> bytes:
        ratings = await self.queries.ratings(id_, RankQuery(limit=_EVERYONE))
        return await asyncio.to_thread(sheets.ratings, ratings.items, language)

    async def members(self, id_: str, language: Language) -> bytes:
        members = await self.queries.members(id_, Reader(None, ""), s.MembersQuery(limit=_EVERYONE))
        return await asyncio.to_thread(sheets.members, members.items, language)

    async def results(self, id_: str, viewer: str | None, language: Language) -> bytes:
        return await self._build(id_, viewer, partial(sheets.results, language_code=language.code))

    async def whole(self, id_: str, viewer: str | None) -> bytes:
        return await self._build(id_, viewer, document.as_json)

    async def _build(
        self, id_: str, viewer: str | None, build: Callable[[document.Stored], bytes]
    ) -> bytes:
        if not (await self.leagues.get(id_)).is_open_to(viewer):
            raise Refusal("forbidden", "league_export")
        with self._waiting:
            async with self._building:
                return await self.pool.run(build, await self._stored(id_))

    async def _stored(self, id_: str) -> document.Stored:
        """Reads the league last, so that it has a record of everyone whom the rest names."""
        listed = await competition_listings.page(self.database, "t", id_)
        ids = [row.id for row in reversed(listed)]
        tournaments = await reading.whole_streams(self.database, ids)
        owing, forfeits = await debts.of_league(self.database, id_)
        league = await self.leagues.get(id_)
        about = await reading.plan_texts(self.database, ids)
        about += filter(None, (league.settings.place, league.settings.description))
        written = await texts.read(self.database, [id_, *ids, *about])
        written |= await texts.forfeits(self.database, forfeits)
        directory = await self.directories.of(league)
        events = await reading.in_runs(self.database, id_, league.seq)
        return document.Stored(
            events, tournaments, owing, directory.named, directory.by_player, written, clock.now()
        )
