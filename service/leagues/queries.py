"""Builds the replies about leagues: their members, season tables and ratings."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, field

from domain.game.view import Player
from domain.instants import as_datetime
from domain.league.ratings import Rated
from domain.league.season_table import Row, moves_after, season_table
from domain.league.state import League
from infra.bounded_cache import BoundedCache
from infra.database import Database
from infra.projections.game_selection import PUBLIC
from infra.stores import texts
from infra.stores.invite_codes import InviteCodes
from infra.stores.players import Players
from service.competitions.clubs import ClubStandings, club_standings
from service.competitions.directory import Directories
from service.competitions.queries import PeopleQueries, listed, staff_list
from service.competitions.reader import Reader
from service.competitions.schemas import NamedId
from service.http.paging import PageQuery, RankQuery, cut_ranks
from service.leagues import schemas as s
from service.leagues.aggregate import LEAGUES
from service.leagues.ratings_cache import RatingsCache
from service.stream_types import LeagueStreams


@dataclass
class _Computed:
    """A league's last computed ratings and season table, with the inputs that they came from."""

    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    ratings: RatingsCache = field(default_factory=RatingsCache)
    rated: League | None = None
    histories: dict[str, list[Rated]] = field(default_factory=dict)
    table_inputs: object = None
    divisions: list[list[Row]] = field(default_factory=list)


@dataclass
class LeagueQueries:
    """A `League | str` is either the state that a command returned, or an id to look up."""

    database: Database
    leagues: LeagueStreams
    players: Players
    invites: InviteCodes
    directories: Directories
    people: PeopleQueries

    def __post_init__(self) -> None:
        self._computed = BoundedCache[str, _Computed](200)

    async def details(
        self, league: League | str, viewer: str | None, show_invite: bool = True
    ) -> s.LeagueDetails:
        league = await self.leagues.get(league) if isinstance(league, str) else league
        settings, role = league.settings, league.staff.get(viewer or "")
        own = league.people.held_by(viewer)
        show_invite = show_invite and role == "organiser"
        ids = filter(None, [league.id, settings.place, settings.description])
        written = await texts.read(self.database, ids)
        return s.LeagueDetails(
            id=league.id,
            name=written.get(league.id, ""),
            public=settings.public,
            signup=settings.signup,
            divisions=settings.divisions,
            best_of=settings.best_of,
            movers=settings.movers,
            rules=settings.rules,
            season=league.season,
            members=len(league.members),
            staff=await staff_list(self.players, league.staff),
            role=role,
            division=league.division_of(viewer),
            invite=await self.invites.code(league.id) if show_invite else None,
            member=own.id if own else None,
            requests=await self._requests(league, None if role else own.id if own else ""),
            cancelled=league.cancelled,
            seq=league.seq,
            place=written.get(settings.place or ""),
            description=written.get(settings.description or ""),
        )

    async def listing(self, player: str | None, query: PageQuery) -> s.LeagueList:
        """Lists the player's leagues or, with None, the public ones."""
        page = await listed(self.database, LEAGUES.kind, player or PUBLIC, query, s.ListedLeague)
        return s.LeagueList(*page)

    async def members(self, id_: str, reader: Reader, query: s.MembersQuery) -> s.MemberList:
        league = await self.leagues.get(id_)
        ids = list(league.members)
        if query.former:
            records = league.people.records.values()
            ids = [x.id for x in records if not x.merged_into and x.id not in league.members]
        page, next_ = cut_ranks(ids, query)
        return s.MemberList(await self._members(league, reader, [id_ for _, id_ in page]), next_)

    async def member(self, league: League | str, reader: Reader, id_: str) -> s.Member:
        league = await self.leagues.get(league) if isinstance(league, str) else league
        return (await self._members(league, reader, [league.counts_for(league.find(id_).id)]))[0]

    async def is_own(self, id_: str, player: str, member: str) -> bool:
        return member in (player, (await self.leagues.get(id_)).people.of_player.get(player))

    async def season_table(self, id_: str, query: s.DivisionQuery) -> s.SeasonTable:
        league = await self.leagues.get(id_)
        season = query.season or league.season
        divisions = await self._divisions(league, season)
        moved = moves_after(league, season, divisions)
        wanted = divisions[query.division - 1 : query.division] if query.division else divisions
        page, next_ = cut_ranks([pair for rows in wanted for pair in enumerate(rows, 1)], query)
        named = (await self.directories.of(league)).named
        players = await self._players(league, [row.member for _, (_, row) in page])
        items = [
            s.SeasonRow(
                member=row.member,
                name=named[row.member].shown,
                club=named[row.member].club,
                player=players[row.member],
                bot=players[row.member].id in self.players.bots,
                division=row.division,
                rank=rank,
                points=float(row.points),
                points_exact=str(row.points),
                penalties=float(row.penalties),
                next_division=moved.get(row.member, row.division),
                results=[
                    s.SeasonResult(
                        result.tournament, result.table, float(result.points), n < row.counted
                    )
                    for n, result in enumerate(row.results)
                ],
            )
            for _, (rank, row) in page
        ]
        return s.SeasonTable(items, next_, season)

    async def clubs(self, id_: str, query: s.TableQuery) -> ClubStandings:
        league = await self.leagues.get(id_)
        divisions = await self._divisions(league, query.season or league.season)
        points = {row.member: row.points for rows in divisions for row in rows if row.results}
        named = (await self.directories.of(league)).named
        return await asyncio.to_thread(club_standings, points, named, league.people.records, query)

    async def ratings(self, id_: str, query: RankQuery) -> s.RatingList:
        league = await self.leagues.get(id_)
        histories = await self._histories(league)
        ranked = sorted(
            (p for p in histories if p in league.members), key=lambda p: -histories[p][-1].rating
        )
        page, next_ = cut_ranks(ranked, query)
        named = (await self.directories.of(league)).named
        players = await self._players(league, [member for _, member in page])
        items = [
            s.RatingRow(
                member=p,
                name=named[p].shown,
                club=named[p].club,
                player=players[p],
                bot=players[p].id in self.players.bots,
                rank=rank,
                rating=last.rating,
                mu=last.mu,
                sigma=last.sigma,
                games=len(histories[p]),
            )
            for rank, p in page
            for last in histories[p][-1:]
        ]
        return s.RatingList(items, next_)

    async def rating_history(self, id_: str, member: str, query: RankQuery) -> s.RatingHistory:
        league = await self.leagues.get(id_)
        history = (await self._histories(league)).get(league.counts_for(league.find(member).id), [])
        page, next_ = cut_ranks(history, query)
        items = [
            s.RatingPoint(r.source, as_datetime(r.at), r.place, r.rating, r.mu, r.sigma)
            for _, r in page
        ]
        return s.RatingHistory(items, next_)

    async def _members(self, league: League, reader: Reader, ids: Sequence[str]) -> list[s.Member]:
        views = await self.people.views(league, [league.people.records[x] for x in ids], reader)
        players = await self._players(league, ids)
        return [
            s.Member(
                **view,
                player=players[id_],
                division=league.last_division(id_),
                now=id_ in league.members,
            )
            for id_, view in zip(ids, views, strict=True)
        ]

    async def _players(self, league: League, members: Sequence[str]) -> dict[str, Player]:
        players = {id_: league.people.records[id_].player for id_ in members}
        names = await self.players.names(players.values())
        return {id_: Player(player, names[player]) for id_, player in players.items()}

    async def _requests(self, league: League, only: str | None) -> list[s.PlaceRequest]:
        pairs = [pair for pair in league.people.requests.items() if only in (None, pair[0])]
        named = (await self.directories.of(league)).named if pairs else {}
        return [s.PlaceRequest(*(NamedId(x, named[x].shown) for x in pair)) for pair in pairs]

    async def _histories(self, league: League) -> dict[str, list[Rated]]:
        """Computes the ratings in a thread, since a ruling has every later game rated again."""
        computed = self._computed_for(league)
        async with computed.lock:
            if computed.rated is not league:
                computed.histories = await asyncio.to_thread(computed.ratings.histories, league)
                computed.rated = league
            return computed.histories

    async def _divisions(self, league: League, season: int) -> list[list[Row]]:
        """Computes a season's table, unless its inputs are unchanged, as they are after a game."""
        computed = self._computed_for(league)
        members = [*league.members.items()]  # their order breaks ties
        people = members, league.merges, league.people.requests
        table_inputs = season, league.closed_seasons, league.settings, league.scores, people
        async with computed.lock:
            if computed.table_inputs != table_inputs:
                computed.divisions = await asyncio.to_thread(season_table, league, season)
                computed.table_inputs = table_inputs
            return computed.divisions

    def _computed_for(self, league: League) -> _Computed:
        return self._computed.get(league.id) or self._computed.put(league.id, _Computed())
