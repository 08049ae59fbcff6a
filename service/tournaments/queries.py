"""Builds the replies about tournaments, with the names and texts that the log leaves out."""

import asyncio
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from fractions import Fraction
from functools import cache, partial

from domain.game.view import settings_view
from domain.instants import SECOND, as_datetime, optional_datetime
from domain.league.state import League
from domain.refusal import Refusal
from domain.report import Report
from domain.tournament.dating import usual_date
from domain.tournament.events import EntrantStatus, PenaltyGiven
from domain.tournament.plan import MOST_ENTRANTS
from domain.tournament.results import deadline, was_walkover
from domain.tournament.rounds import misseated
from domain.tournament.scoring import UNIT
from domain.tournament.standings import (
    Standing,
    counted_tables,
    scored_size,
    standings,
    table_points,
)
from domain.tournament.state import Entrant, Round, Table, Tournament
from infra.bounded_cache import BoundedCache
from infra.database import Database
from infra.projections.game_listings import PUBLIC
from infra.stores import texts
from infra.stores.invite_codes import InviteCodes
from infra.stores.players import Players
from service.competitions.clubs import ClubStandings, club_standings
from service.competitions.directory import Directories
from service.competitions.queries import PeopleQueries, listed, staff_list
from service.competitions.reader import Reader
from service.competitions.schemas import NamedId
from service.http.paging import RankQuery, cut_ranks
from service.stream_types import LeagueStreams, TournamentStreams
from service.tournaments import replies as r
from service.tournaments.aggregate import TOURNAMENTS
from service.tournaments.schemas import TournamentsQuery


@dataclass
class TournamentQueries:
    """A `Tournament | str` is either the state that a command returned, or an id to look up."""

    database: Database
    tournaments: TournamentStreams
    leagues: LeagueStreams
    players: Players
    invites: InviteCodes
    directories: Directories
    people: PeopleQueries

    def __post_init__(self) -> None:
        self._ranked = BoundedCache[str, tuple[Tournament, list[Standing]]](100)
        self._misseated = BoundedCache[str, tuple[Tournament, tuple[list[str], list[str]]]](100)

    async def details(
        self, tournament: Tournament | str, viewer: str | None, show_invite: bool = True
    ) -> r.TournamentDetails:
        tournament = await self._state(tournament)
        plan, game = tournament.plan, settings_view(tournament.plan.game.with_break())
        ids = filter(None, [tournament.id, plan.place, plan.description])
        written = await texts.read(self.database, ids)
        written |= await texts.forfeits(self.database, [plan.forfeit])
        you = _your_part(tournament, viewer)
        show_invite = show_invite and you.role == "organiser"
        return r.TournamentDetails(
            id=tournament.id,
            seq=tournament.seq,
            name=written.get(tournament.id, ""),
            status=tournament.status,
            format=plan.format,
            rounds=plan.rounds,
            final=plan.final,
            table_size=game.seats,
            venue=plan.venue,
            public=game.public,
            signup=plan.signup,
            cap=plan.cap,
            require_login=plan.require_login,
            allow_bots=plan.allow_bots,
            auto_advance=plan.auto_advance,
            check_in_seconds=plan.check_in_ms / SECOND,
            round_seconds=plan.round_ms and plan.round_ms / SECOND,
            window_seconds=plan.window_ms and plan.window_ms / SECOND,
            mode=plan.game.mode,
            turn_seconds=game.turn_seconds,
            closing_seconds=game.closing_seconds,
            pause_seconds=game.pause_seconds,
            break_seconds=game.break_seconds,
            rules=plan.game.rules,
            forfeit=plan.forfeit and written[plan.forfeit],
            league=plan.league,
            season=plan.season.number if plan.season else None,
            staff=await staff_list(self.players, tournament.staff),
            entrants=tournament.size,
            seated_rounds=[
                r.RoundSummary(
                    x.number,
                    x.final,
                    as_datetime(x.seated_at),
                    len(x.tables),
                    x.pending,
                    _deadline(tournament, x),
                )
                for x in tournament.rounds
            ],
            you=you,
            invite=await self.invites.code(tournament.id) if show_invite else None,
            division=plan.division,
            cancelled=tournament.cancelled,
            ended=tournament.ended,
            requests=len(tournament.people.requests),
            reseat=await self._reseating(tournament),
            starts_at=optional_datetime(plan.starts_at),
            auto_start=plan.auto_start,
            start_missed=tournament.start == "missed" and tournament.status == "signing_up",
            place=written.get(plan.place or ""),
            description=written.get(plan.description or ""),
            played_at=optional_datetime(usual_date(tournament)),
        )

    async def listing(self, viewer: str | None, query: TournamentsQuery) -> r.TournamentList:
        if query.league and not query.league.startswith("l_"):
            raise Refusal("malformed", "league")
        list_ = viewer if query.mine and viewer else query.league or PUBLIC
        if list_ == query.league and not (await self.leagues.get(list_)).is_open_to(viewer):
            return r.TournamentList([], None)  # entering one would be a way into the league
        page = await listed(self.database, TOURNAMENTS.kind, list_, query, r.ListedTournament)
        return r.TournamentList(*page)

    async def entrants(self, id_: str, reader: Reader, query: RankQuery) -> r.EntrantList:
        tournament = await self.tournaments.get(id_)
        page, next_ = cut_ranks(list(tournament.field()), query)
        return r.EntrantList(await self._entrants(tournament, reader, [x for _, x in page]), next_)

    async def entrant(
        self, tournament: Tournament | str, reader: Reader, id_: str
    ) -> r.EntrantView:
        tournament = await self._state(tournament)
        return (await self._entrants(tournament, reader, [tournament.whole(id_)]))[0]

    async def is_own(self, id_: str, player: str, entrant: str) -> bool:
        return (await self.tournaments.get(id_)).people.of_player.get(player) == entrant

    async def round(self, tournament: Tournament | str, number: int) -> r.TournamentRound:
        tournament = await self._state(tournament)
        round_ = tournament.round(number)
        tables = await self._tables(tournament, tournament.tables_of(round_))
        return r.TournamentRound(
            number,
            round_.final,
            as_datetime(round_.seated_at),
            tables,
            _deadline(tournament, round_),
        )

    async def table(self, tournament: Tournament, table: str) -> r.TableView:
        return (await self._tables(tournament, [tournament.tables[table]]))[0]

    async def all_tables(self, id_: str) -> tuple[list[r.TableView], dict[str, str | None]]:
        """Also returns each entrant's club."""
        tournament = await self.tournaments.get(id_)
        tables = [table for round_ in tournament.rounds for table in tournament.tables_of(round_)]
        named = await self.directories.entrants(tournament, tournament.entrants)
        return await self._tables(tournament, tables), {x: named[x].club for x in named}

    async def all_standings(self, id_: str) -> list[r.StandingRow]:
        return (await self.standings(id_, RankQuery(limit=2 * MOST_ENTRANTS))).items

    async def standings(self, tournament: Tournament | str, query: RankQuery) -> r.Standings:
        tournament = await self._state(tournament)
        ranked = self._standings(tournament)
        page, next_ = cut_ranks(ranked, query)
        named = await self.directories.entrants(tournament, [row.entrant.id for _, row in page])
        opponents = {
            row.entrant.id: r.Opponent(row.entrant.id, row.earned / UNIT) for row in ranked
        }
        played = cache(partial(_played, tournament, counted_tables(tournament)))
        items = [
            r.StandingRow(
                entrant=row.entrant.id,
                name=named[row.entrant.id].shown,
                club=named[row.entrant.id].club,
                bot=row.entrant.player in self.players.bots,
                rank=rank,
                points=row.points / UNIT,
                points_exact=str(Fraction(row.points, UNIT)),
                status=_shown(row.entrant),
                final_place=row.final_place,
                reached_round=row.reached or None,
                penalties=row.penalties / UNIT,
                tie_breaks=r.TieBreaks(
                    float(mean := row.opponents_mean), str(mean), row.first_places, row.entrant.lot
                ),
                results=[x for id_ in row.entrant.tables if (x := played(id_).get(row.entrant.id))],
                opponents=list(filter(None, map(opponents.get, row.opponents))),
            )
            for rank, row in page
        ]
        return r.Standings(items, next_)

    async def clubs(self, id_: str, query: RankQuery) -> ClubStandings:
        tournament = await self.tournaments.get(id_)
        points = {
            row.entrant.id: Fraction(row.points, UNIT)
            for row in self._standings(tournament)
            if (row.opponents or row.earned) and row.entrant.status != "disqualified"
        }
        named = await self.directories.entrants(tournament, points)
        return await asyncio.to_thread(club_standings, points, named, query)

    async def penalties(self, tournament: Tournament | str) -> r.PenaltyList:
        return r.PenaltyList(await self._penalties((await self._state(tournament)).penalties), None)

    async def penalty(self, given: PenaltyGiven) -> r.PenaltyView:
        return (await self._penalties([given]))[0]

    def _standings(self, tournament: Tournament) -> list[Standing]:
        known, ranked = self._ranked.get(tournament.id, (None, []))
        if known is not tournament:
            _, ranked = self._ranked.put(tournament.id, (tournament, standings(tournament)))
        return ranked

    async def _state(self, tournament: Tournament | str) -> Tournament:
        if isinstance(tournament, str):
            return await self.tournaments.get(tournament)
        return tournament

    async def _entrants(
        self, tournament: Tournament, reader: Reader, entrants: Sequence[Entrant]
    ) -> list[r.EntrantView]:
        views = await self.people.views(tournament, entrants, reader)
        owner = await self.directories.owner(tournament)
        return [
            r.EntrantView(
                **view,
                player=x.player,
                member=owner.counts_for(x.member or "") if isinstance(owner, League) else None,
                status=_shown(x),
            )
            for x, view in zip(entrants, views, strict=True)
        ]

    async def _reseating(self, tournament: Tournament) -> r.Reseating | None:
        known, ids = self._misseated.get(tournament.id, (None, ([], [])))
        if known is not tournament:
            _, ids = self._misseated.put(tournament.id, (tournament, misseated(tournament)))
        if not any(ids):
            return None
        names = await self._names(tournament, ids[0] + ids[1])
        come_in, go_out = ([NamedId(id_, names[id_]) for id_ in side] for side in ids)
        return r.Reseating(len(tournament.rounds), come_in, go_out)

    async def _tables(self, tournament: Tournament, tables: Sequence[Table]) -> list[r.TableView]:
        names = await self._names(tournament, {id_ for table in tables for id_ in table.entrants})
        return [table_view(tournament, table, names) for table in tables]

    async def _penalties(self, penalties: Sequence[PenaltyGiven]) -> list[r.PenaltyView]:
        reasons = await texts.read(self.database, [given.penalty for given in penalties])
        return [
            r.PenaltyView(
                p.penalty,
                p.entrant,
                p.hundredths / 100,
                reasons.get(p.penalty),
                p.by,
                as_datetime(p.at),
            )
            for p in penalties
        ]

    async def _names(self, tournament: Tournament, entrants: Iterable[str]) -> dict[str, str]:
        named = await self.directories.entrants(tournament, list(entrants))
        return {id_: name.shown for id_, name in named.items()}


def _shown(entrant: Entrant) -> EntrantStatus:
    """Only the reply to undoing their merge shows someone who was removed."""
    return "withdrawn" if entrant.status == "removed" else entrant.status


def _deadline(tournament: Tournament, round_: Round) -> datetime | None:
    at = deadline(tournament, round_)
    return as_datetime(at) if at else None


def _played(tournament: Tournament, tables: Mapping[str, Table], id_: str) -> dict[str, r.Played]:
    """Returns each entrant's result at a table, if it has one."""
    table = tables[id_]
    if table.result is None:
        return {}
    points, size = table_points(tournament, table), scored_size(table)
    places = table.result.report.places
    return {
        entrant: r.Played(
            table.round, id_, size, places.get(entrant), points.get(entrant, 0) / UNIT
        )
        for entrant in table.entrants
    }


def _your_part(tournament: Tournament, viewer: str | None) -> r.YourPart:
    entrant = tournament.entrant_for(viewer)
    table = tournament.open_table(entrant) if entrant else None
    return r.YourPart(
        role=tournament.staff.get(viewer or ""),
        entrant=entrant.id if entrant else None,
        status=_shown(entrant) if entrant else None,
        table=table.id if table else None,
        table_number=table.number if table else None,
        game=table.game if table else None,
    )


def table_view(tournament: Tournament, table: Table, names: dict[str, str]) -> r.TableView:
    return r.TableView(
        id=table.id,
        round=table.round,
        number=table.number,
        game=table.game,
        entrants=table.entrants,
        names=[names[id_] for id_ in table.entrants],
        result=_table_result(tournament, table),
        reports=[
            r.ReportedResult(who, said.places, _absent(table, said)) for who, said in table.reports
        ],
        excused=[]
        if table.result
        else [x for x in table.entrants if not tournament.expects(table, x)],
        seq=table.seq,
    )


def _table_result(tournament: Tournament, table: Table) -> r.TableResult | None:
    if (result := table.result) is None:
        return None
    points = table_points(tournament, table)
    return r.TableResult(
        places=result.report.places,
        points={id_: points.get(id_, 0) / UNIT for id_ in table.entrants},
        absent=_absent(table, result.report),
        left=result.report.left,
        void=result.report.void,
        source=result.source,
        by=result.by,
        own_table=result.own_table,
        walkover=was_walkover(table),
        revision=result.revision,
        played_at=optional_datetime(result.played_at),
        brings_debts=result.brings_debts,
    )


def _absent(table: Table, report: Report) -> list[str]:
    return [] if report.void else [id_ for id_ in table.entrants if id_ not in report.places]
