"""A league as people read it: members, season tables and ratings."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, field

from msgspec import json
from msgspec.structs import astuple

from domain.game.view import Player
from domain.instants import as_datetime
from domain.league.decide import check_member
from domain.league.ratings import Rated
from domain.league.state import League
from domain.league.table import Row, moves, season_table
from infra.bounded_cache import BoundedCache
from infra.database import Database
from infra.projections import competition_listings
from infra.stores import guests, texts
from infra.stores.invite_codes import InviteCodes
from infra.stores.players import Players
from service.http.paging import PageQuery, RankQuery, cut_page, cut_ranks
from service.leagues import schemas as s
from service.leagues.aggregate import LEAGUES, Listing
from service.leagues.ratings_cache import RatingsCache
from service.tournaments.queries import staff_list
from service.tournaments.views import ClaimLink

_decode_listing = json.Decoder(Listing).decode


@dataclass
class _Book:
    """What was last worked out for a league, and from what."""

    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    ratings: RatingsCache = field(default_factory=RatingsCache)
    rated: League | None = None
    histories: dict[str, list[Rated]] = field(default_factory=dict)
    basis: object = None
    divisions: list[list[Row]] = field(default_factory=list)


class LeagueQueries:
    def __init__(self, database: Database, players: Players, invites: InviteCodes) -> None:
        self._database = database
        self._players = players
        self._invites = invites
        self._books = BoundedCache[str, _Book](200)

    async def details(self, league: League, viewer: str | None) -> s.LeagueDetails:
        charter, role = league.charter, league.staff.get(viewer or "")
        return s.LeagueDetails(
            id=league.id,
            name=(await texts.read(self._database, [league.id])).get(league.id, ""),
            public=charter.public,
            signup=charter.signup,
            divisions=charter.divisions,
            best_of=charter.best_of,
            movers=charter.movers,
            season=league.season,
            members=len(league.members),
            staff=await staff_list(self._players, league.staff),
            role=role,
            division=league.members.get(viewer or ""),
            invite=await self._invites.code(league.id) if role == "organiser" else None,
        )

    async def listing(self, list_: str, query: PageQuery) -> s.LeagueList:
        found = await competition_listings.page(
            self._database, LEAGUES.kind, list_, query.position(), query.limit + 1
        )
        page, next_ = cut_page(found, query, lambda listed: (listed.created, listed.id))
        names = await texts.read(self._database, [listed.id for listed in page])
        items = [
            s.ListedLeague(
                id_, names.get(id_, ""), as_datetime(created), *astuple(_decode_listing(listing))
            )
            for id_, created, listing in page
        ]
        return s.LeagueList(items, next_)

    async def members(
        self, league: League, viewer: str | None, ids: Sequence[str]
    ) -> list[s.Member]:
        names, claims = await self._players.names(ids), {}
        if viewer and league.staff.get(viewer) == "organiser":
            claims = await guests.open_claims(self._database, ids)
        return [
            s.Member(
                Player(p, names[p]),
                p in self._players.bots,
                league.members[p],
                ClaimLink.of(claims.get(p)),
            )
            for p in ids
        ]

    async def table(self, league: League, query: s.TableQuery) -> s.SeasonTable:
        season = query.season or league.season
        divisions = await self._divisions(league, season)
        moved = moves(league, divisions) if season == league.season else league.moves_after(season)
        page, next_ = cut_ranks([pair for rows in divisions for pair in enumerate(rows, 1)], query)
        names = await self._players.names([row.player for _, (_, row) in page])
        items = [
            s.SeasonRow(
                player=Player(row.player, names[row.player]),
                bot=row.player in self._players.bots,
                division=row.division,
                rank=rank,
                points=float(row.points),
                points_exact=str(row.points),
                penalties=float(row.penalties),
                next_division=moved.get(row.player, row.division),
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

    async def ratings(self, league: League, query: RankQuery) -> s.RatingList:
        histories = await self._histories(league)
        ranked = sorted(
            (p for p in histories if p in league.members), key=lambda p: -histories[p][-1].rating
        )
        page, next_ = cut_ranks(ranked, query)
        names = await self._players.names([player for _, player in page])
        items = [
            s.RatingRow(
                player=Player(p, names[p]),
                bot=p in self._players.bots,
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

    async def history(self, league: League, player: str, query: RankQuery) -> s.RatingHistory:
        history = (await self._histories(league)).get(player, [])
        if not history:
            check_member(league, player)
        page, next_ = cut_ranks(history, query)
        items = [
            s.RatingPoint(r.source, as_datetime(r.at), r.place, r.rating, r.mu, r.sigma)
            for _, r in page
        ]
        return s.RatingHistory(items, next_)

    async def _histories(self, league: League) -> dict[str, list[Rated]]:
        """In a thread, since after a ruling every later game is rated again."""
        book = self._book(league)
        async with book.lock:
            if book.rated is not league:
                book.histories = await asyncio.to_thread(book.ratings.histories, league)
                book.rated = league
            return book.histories

    async def _divisions(self, league: League, season: int) -> list[list[Row]]:
        """Most of a league's events are games, which leave its season tables as they are."""
        book = self._book(league)
        members = [*league.members.items()]  # their order breaks ties
        basis = (season, league.season, league.scores, members, league.claimed_by)
        async with book.lock:
            if book.basis != basis:
                book.divisions = await asyncio.to_thread(season_table, league, season)
                book.basis = basis
            return book.divisions

    def _book(self, league: League) -> _Book:
        return self._books.get(league.id) or self._books.put(league.id, _Book())
