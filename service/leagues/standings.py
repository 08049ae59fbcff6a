"""Builds a league's season table, clubs and ratings, once for all who ask until it changes."""

from collections.abc import Awaitable, Callable, Container, Hashable
from dataclasses import dataclass
from functools import partial
from typing import Any

from domain.game.view import Player
from domain.instants import as_datetime
from domain.league.decide import no_such_league
from domain.league.ratings import Rated
from domain.league.season_table import Row, moves_after, season_table
from domain.league.state import League
from infra.stores.players import Players
from service.competitions.clubs import ClubStandings, club_standings
from service.competitions.directory import Directories, Directory
from service.competitions.queries import encoded_page
from service.engine.long_work import by_size
from service.engine.shared_work import SharedWork
from service.http.paging import RankQuery, cut_ranks
from service.http.prepared import Prepared, SharedReplies
from service.leagues import schemas as s
from service.leagues.exports import sheets
from service.leagues.ratings_cache import Histories, RatingsCache
from service.leagues.season_rows import figures
from service.locales.catalogues import Language
from service.stream_types import LeagueStreams

_Divisions = list[list[Row]]

_ROWS_KEPT = 60_000
"""How many rows and results the kept tables may have between them."""


@dataclass
class LeagueStandings:
    leagues: LeagueStreams
    players: Players
    directories: Directories
    ratings_cache: RatingsCache
    replies: SharedReplies

    def __post_init__(self) -> None:
        self._tables = SharedWork[tuple[str, int], tuple[object, _Divisions]](_ROWS_KEPT, _weight)

    async def table(self, id_: str, query: s.DivisionQuery) -> Prepared:
        return await self._shared(id_, ("table", query), partial(self._table, query))

    async def table_sheet(self, id_: str, season: int | None, language: Language) -> Prepared:
        query = s.DivisionQuery(limit=sheets.EVERYONE, season=season)
        write = partial(sheets.table, language=language)
        key = "table.csv", season, language.code
        return await self._shared(id_, key, partial(self._table, query), write)

    async def clubs(self, id_: str, query: s.TableQuery) -> Prepared:
        return await self._shared(id_, ("clubs", query), partial(self._clubs, query))

    async def ratings(self, id_: str, query: RankQuery) -> Prepared:
        return await self._shared(id_, ("ratings", query), partial(self._ratings, query))

    async def ratings_sheet(self, id_: str, language: Language) -> Prepared:
        build = partial(self._ratings, RankQuery(limit=sheets.EVERYONE))
        write = partial(sheets.ratings, language=language)
        return await self._shared(id_, ("ratings.csv", language.code), build, write)

    async def rating_history(self, id_: str, member: str, query: RankQuery) -> s.RatingHistory:
        league, hash_ = await self._current(id_)
        member = league.counts_for(league.find(member).id)
        history = (await self.ratings_cache.histories(league, hash_)).get(member, [])
        return await by_size(min(len(history), query.limit), _rating_history, history, query)

    async def _current(self, id_: str) -> tuple[League, bytes]:
        cached = await self.leagues.current(id_)
        if cached.state is None:
            raise no_such_league()
        return cached.state, cached.hash

    async def _shared(
        self,
        id_: str,
        key: Hashable,
        build: Callable[[League, bytes], Awaitable[Any]],
        encode: Callable[[Any], bytes] = encoded_page,
    ) -> Prepared:
        league, hash_ = await self._current(id_)

        async def reply() -> bytes:
            return await by_size(len(league.members), encode, await build(league, hash_))

        return await self.replies.get((id_, key), reply, (hash_, self.players.names_version))

    async def _table(self, query: s.DivisionQuery, league: League, hash_: bytes) -> s.SeasonTable:
        divisions = await self._divisions(league, hash_, query.season or league.season)
        directory, bots = await self.directories.of(league), self.players.bots
        return await by_size(_size(league), _table, league, divisions, directory, bots, query)

    async def _clubs(self, query: s.TableQuery, league: League, hash_: bytes) -> ClubStandings:
        divisions = await self._divisions(league, hash_, query.season or league.season)
        named = (await self.directories.of(league)).named

        def rank() -> ClubStandings:
            points = {row.member: row.points for rows in divisions for row in rows if row.results}
            return club_standings(points, named, league.people.records, query)

        return await by_size(_size(league), rank)

    async def _ratings(self, query: RankQuery, league: League, hash_: bytes) -> s.RatingList:
        histories = await self.ratings_cache.histories(league, hash_)
        directory, bots = await self.directories.of(league), self.players.bots
        return await by_size(len(histories), _ratings, league, histories, directory, bots, query)

    async def _divisions(self, league: League, hash_: bytes, season: int) -> _Divisions:
        """Computes a season's table, unless its inputs are unchanged, as they are after a game."""
        key = league.id, season

        def compute() -> tuple[object, _Divisions]:
            members = [*league.members], league.members  # their order breaks ties
            people = members, league.merges, league.people.requests
            inputs = league.closed_seasons, league.settings, league.scores, people
            last = self._tables.last(key)
            return last if last and last[0] == inputs else (inputs, season_table(league, season))

        return (await self._tables.get(key, partial(by_size, _size(league), compute), hash_))[1]


def _weight(kept: tuple[object, _Divisions]) -> int:
    rows = sum(1 + len(row.results) for division in kept[1] for row in division)
    return min(100 + rows, _ROWS_KEPT)


def _size(league: League) -> int:
    """Estimates the work of a season table, in rows."""
    return len(league.people.records) + 4 * len(league.tables)


def _who(directory: Directory, bots: Container[str], member: str) -> dict[str, Any]:
    named, player = directory.named[member], directory.people.records[member].player
    return {
        "member": member,
        "name": named.shown,
        "club": named.club,
        "player": Player(player, directory.accounts[player]),
        "bot": player in bots,
    }


def _table(
    league: League,
    divisions: _Divisions,
    directory: Directory,
    bots: Container[str],
    query: s.DivisionQuery,
) -> s.SeasonTable:
    season = query.season or league.season
    moved = moves_after(league, season, divisions)
    wanted = divisions[query.division - 1 : query.division] if query.division else divisions
    page, next_ = cut_ranks([pair for rows in wanted for pair in enumerate(rows, 1)], query)
    items = [
        s.SeasonRow(
            **_who(directory, bots, row.member), **figures(row, rank, moved, s.SeasonResult)
        )
        for _, (rank, row) in page
    ]
    return s.SeasonTable(items, next_, season)


def _ratings(
    league: League,
    histories: Histories,
    directory: Directory,
    bots: Container[str],
    query: RankQuery,
) -> s.RatingList:
    rated = (member for member in histories if member in league.members)
    page, next_ = cut_ranks(sorted(rated, key=lambda x: -histories[x][-1].rating), query)
    items = [
        s.RatingRow(
            **_who(directory, bots, member),
            rank=rank,
            rating=last.rating,
            mu=last.mu,
            sigma=last.sigma,
            games=len(histories[member]),
        )
        for rank, member in page
        for last in histories[member][-1:]
    ]
    return s.RatingList(items, next_)


def _rating_history(history: list[Rated], query: RankQuery) -> s.RatingHistory:
    page, next_ = cut_ranks(history, query)
    items = [
        s.RatingPoint(r.source, as_datetime(r.at), r.place, r.rating, r.mu, r.sigma)
        for _, r in page
    ]
    return s.RatingHistory(items, next_)
