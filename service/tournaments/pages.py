"""The long replies about a tournament. Each is built once for all who read it, until it changes."""

from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass
from functools import partial

from domain.tournament.state import Tournament
from infra.stores.players import Players
from service.competitions.directory import Directories
from service.competitions.reader import Reader
from service.http.paging import RankQuery
from service.http.prepared import Prepared, SharedReplies, prepare
from service.locales.catalogues import Language
from service.stream_types import TournamentStreams
from service.tournaments import schemas as s
from service.tournaments.queries import TournamentQueries
from service.tournaments.rankings import version_of
from service.tournaments.round_queries import RoundQueries, TableSheet
from service.tournaments.standings_queries import StandingsQueries


@dataclass
class TournamentPages:
    """The staff, who are shown external ids, share replies of their own."""

    tournaments: TournamentStreams
    players: Players
    directories: Directories
    queries: TournamentQueries
    rounds: RoundQueries
    ranked: StandingsQueries
    replies: SharedReplies

    async def standings(self, id_: str, query: s.StandingsQuery, viewer: str | None) -> Prepared:
        encode = partial(self.ranked.standings, query=query, viewer=viewer)
        return await self._shared(id_, ("standings", query), encode, viewer)

    async def clubs(self, id_: str, query: RankQuery) -> Prepared:
        return await self._shared(id_, ("clubs", query), partial(self.ranked.clubs, query=query))

    async def round(self, id_: str, number: int, query: s.TablesQuery) -> Prepared:
        encode = partial(self.rounds.round, number=number, query=query)
        return await self._shared(id_, ("round", number, query), encode)

    async def round_as_left(self, tournament: Tournament, number: int) -> Prepared:
        """Returns the whole round as a command left it, for the one who gave that."""
        return await prepare(await self.rounds.round(tournament, number, s.TablesQuery()))

    async def seats(self, id_: str, number: int) -> Prepared:
        return await self._shared(id_, ("seats", number), partial(self.rounds.seats, number=number))

    async def entrants(self, id_: str, reader: Reader, query: s.EntrantsQuery) -> Prepared:
        """Each organiser's list is kept apart, since each may hand out other claim links."""
        tournament = await self.tournaments.get(id_)
        owner = await self.directories.owner(tournament)
        links = "organiser" in (x.staff.get(reader.organiser or "") for x in (tournament, owner))
        if not links:
            reader = Reader(None, "", reader.player)
        key = id_, "entrants", query, reader.player in tournament.staff, reader.organiser
        version = version_of(tournament), owner.seq, self.players.names_version, hash(reader.site)
        encode = partial(self.queries.entrants, tournament, reader, query)
        return await self.replies.get(key, encode, version)

    async def standings_sheet(self, id_: str, viewer: str | None, language: Language) -> Prepared:
        encode = partial(self.ranked.sheet, viewer=viewer, language=language)
        return await self._shared(id_, ("standings sheet", language), encode, viewer)

    async def table_sheet(
        self, id_: str, write: TableSheet, viewer: str | None, language: Language
    ) -> Prepared:
        encode = partial(self.rounds.sheet, write=write, viewer=viewer, language=language)
        return await self._shared(id_, (write, language), encode, viewer)

    async def _shared(
        self,
        id_: str,
        variant: Hashable,
        encode: Callable[[Tournament], Awaitable[bytes]],
        viewer: str | None = None,
    ) -> Prepared:
        tournament = await self.tournaments.get(id_)
        key = id_, variant, viewer in tournament.staff
        version = version_of(tournament), await self.directories.version(tournament)
        return await self.replies.get(key, partial(encode, tournament), version)
