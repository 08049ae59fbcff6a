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

_KEPT_MEGABYTES = 32


@dataclass
class TournamentPages:
    """The staff, who are shown external ids, share replies of their own."""

    tournaments: TournamentStreams
    players: Players
    directories: Directories
    queries: TournamentQueries
    rounds: RoundQueries
    ranked: StandingsQueries

    def __post_init__(self) -> None:
        self._replies = SharedReplies(_KEPT_MEGABYTES)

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
        """The staff's list is never shared, since each may hand out other claim links."""
        tournament = await self.tournaments.get(id_)
        owner = await self.directories.owner(tournament)
        if reader.player in tournament.staff or reader.player in owner.staff:
            return await prepare(await self.queries.entrants(tournament, reader, query))
        encode = partial(self.queries.entrants, tournament, Reader(None, ""), query)
        version = self._version(tournament, owner.seq)
        return await self._replies.get((id_, "entrants", query), encode, version)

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
        owner = await self.directories.owner(tournament)
        key, version = (id_, variant, viewer in tournament.staff), owner.people.seq
        build = partial(encode, tournament)
        return await self._replies.get(key, build, self._version(tournament, version))

    def _version(self, tournament: Tournament, owners_seq: int) -> Hashable:
        """A name can change in the tournament's league, or in an account."""
        return version_of(tournament), owners_seq, self.players.names_version
