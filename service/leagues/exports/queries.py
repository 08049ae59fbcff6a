"""Makes the files that hold all of a league's results, in another process."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from domain.refusal import Refusal
from infra.database import Database
from infra.log import reading
from infra.projections import competition_listings, debts
from infra.stores import texts
from service.competitions.directory import Directories
from service.engine import clock
from service.engine.process_pool import ProcessPool
from service.engine.shared_work import SharedReads
from service.http.prepared import Prepared, prepare
from service.leagues.exports import document, sheets
from service.locales.catalogues import Language
from service.stream_types import LeagueStreams
from service.tournaments.aggregate import TOURNAMENTS


@dataclass
class LeagueExports:
    database: Database
    leagues: LeagueStreams
    directories: Directories
    pool: ProcessPool

    def __post_init__(self) -> None:
        # One at a time, so that the pool always has a process free to seat a round.
        self._building = asyncio.Lock()
        self._files = SharedReads[tuple[str, str], Prepared]()

    async def results(self, id_: str, viewer: str | None, language: Language) -> Prepared:
        build = partial(sheets.results, language_code=language.code)
        return await self._file(id_, viewer, f"results in {language.code}", build)

    async def whole(self, id_: str, viewer: str | None) -> Prepared:
        return await self._file(id_, viewer, "whole", document.as_json)

    async def _file(
        self, id_: str, viewer: str | None, name: str, build: Callable[[document.Stored], bytes]
    ) -> Prepared:
        if not (await self.leagues.get(id_)).is_open_to(viewer):
            raise Refusal("forbidden", "league_export")

        async def built() -> Prepared:
            async with self._building:
                return await prepare(await self.pool.run(build, await self._stored(id_)))

        return await self._files.get((id_, name), built)

    async def _stored(self, id_: str) -> document.Stored:
        """Reads the league last, so that it has a record of everyone whom the rest names."""
        listed = await competition_listings.page(self.database, TOURNAMENTS.kind, id_)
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
