"""Builds the replies about tournaments, with the names and texts that the log leaves out."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, partial
from typing import TypeVar

from msgspec import convert, json

from domain.game.view import Player, settings_view
from domain.instants import SECOND, as_datetime
from domain.refusal import Refusal
from domain.report import Report
from domain.staff import Staff
from domain.tournament.events import PenaltyGiven
from domain.tournament.plan import MOST_ENTRANTS
from domain.tournament.scoring import UNIT
from domain.tournament.standings import Standing, scored_size, standings, table_points
from domain.tournament.state import Table, Tournament
from infra.bounded_cache import BoundedCache
from infra.database import Database
from infra.projections import competition_listings
from infra.projections.game_listings import PUBLIC
from infra.stores import guests, texts
from infra.stores.invite_codes import InviteCodes
from infra.stores.players import Players
from service.http.paging import PageQuery, RankQuery, cut_page, cut_ranks
from service.locales.catalogues import Language
from service.spreadsheets.roster import Roster
from service.stream_types import LeagueStreams, TournamentStreams
from service.tournaments import replies as r
from service.tournaments.aggregate import TOURNAMENTS
from service.tournaments.schemas import TournamentsQuery

T = TypeVar("T")


@dataclass
class TournamentQueries:
    """A `Tournament | str` is either the state that a command returned, or an id to look up."""

    database: Database
    tournaments: TournamentStreams
    leagues: LeagueStreams
    players: Players
    invites: InviteCodes

    def __post_init__(self) -> None:
        self._ranked = BoundedCache[str, tuple[Tournament, list[Standing]]](100)

    async def details(
        self, tournament: Tournament | str, viewer: str | None, show_invite: bool = True
    ) -> r.TournamentDetails:
        tournament = await self._state(tournament)
        plan, game = tournament.plan, settings_view(tournament.plan.game.with_break())
        written = await texts.read(self.database, [tournament.id])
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
            entrants=len(tournament.entrants),
            seated_rounds=[
                r.RoundSummary(
                    x.number, x.final, as_datetime(x.seated_at), len(x.tables), x.pending
                )
                for x in tournament.rounds
            ],
            you=you,
            invite=await self.invites.code(tournament.id) if show_invite else None,
        )

    async def listing(self, viewer: str | None, query: TournamentsQuery) -> r.TournamentList:
        if query.league and not query.league.startswith("l_"):
            raise Refusal("malformed", "league")
        list_ = viewer if query.mine and viewer else query.league or PUBLIC
        if list_ == query.league and not (await self.leagues.get(list_)).is_open_to(viewer):
            return r.TournamentList([], None)  # entering one would be a way into the league
        page = await listed(self.database, TOURNAMENTS.kind, list_, query, r.ListedTournament)
        return r.TournamentList(*page)

    async def entrants(self, id_: str, viewer: str | None, query: RankQuery) -> r.EntrantList:
        tournament = await self.tournaments.get(id_)
        page, next_ = cut_ranks(list(tournament.entrants), query)
        items = await self._entrants(tournament, viewer, [entrant for _, entrant in page])
        return r.EntrantList(items, next_)

    async def entrant(
        self, tournament: Tournament, viewer: str | None, entrant: str
    ) -> r.EntrantView:
        return (await self._entrants(tournament, viewer, [entrant]))[0]

    async def entrant_of(self, id_: str, player: str) -> str | None:
        return (await self.tournaments.get(id_)).entrant_of.get(player)

    async def imported_roster(
        self,
        tournament: Tournament,
        viewer: str,
        roster: Roster,
        added: Sequence[str],
        language: Language,
    ) -> r.ImportedRoster:
        """Pairs the file's rows with the entrants `added` from it. A preview has added none."""
        pairs = zip(await self._entrants(tournament, viewer, added), roster.entries, strict=False)
        rows = [r.RosterRow(x.id, x.name, entry.row, x.claim, entry.club) for x, entry in pairs]
        rows = rows or [r.RosterRow(None, x.name, x.row, None, x.club) for x in roster.entries]
        skipped = [
            r.SkippedRow(x.row, x.text, x.reason, x.detail(language), x.can_be_included)
            for x in roster.skipped
        ]
        headers = {column.number: column.header for column in roster.columns}
        return r.ImportedRoster(
            rows,
            None,
            [header for number in roster.name_columns if (header := headers.get(number))],
            roster.encoding,
            skipped,
            roster.sheets,
            roster.sheet,
            roster.columns,
            roster.name_columns,
            roster.club_column,
        )

    async def round(self, tournament: Tournament | str, number: int) -> r.TournamentRound:
        tournament = await self._state(tournament)
        round_ = tournament.round(number)
        tables = await self._tables(tournament, tournament.tables_of(round_))
        return r.TournamentRound(number, round_.final, as_datetime(round_.seated_at), tables)

    async def table(self, tournament: Tournament, table: str) -> r.TableView:
        return (await self._tables(tournament, [tournament.tables[table]]))[0]

    async def all_tables(self, id_: str) -> list[r.TableView]:
        tournament = await self.tournaments.get(id_)
        tables = [table for round_ in tournament.rounds for table in tournament.tables_of(round_)]
        return await self._tables(tournament, tables)

    async def all_standings(self, id_: str) -> list[r.StandingRow]:
        return (await self.standings(id_, RankQuery(limit=2 * MOST_ENTRANTS))).items

    async def standings(self, tournament: Tournament | str, query: RankQuery) -> r.Standings:
        tournament = await self._state(tournament)
        known, ranked = self._ranked.get(tournament.id, (None, []))
        if known is not tournament:
            _, ranked = self._ranked.put(tournament.id, (tournament, standings(tournament)))
        page, next_ = cut_ranks(ranked, query)
        names = await self._names(tournament, [row.entrant.id for _, row in page])
        opponents = {
            row.entrant.id: r.Opponent(row.entrant.id, row.earned / UNIT) for row in ranked
        }
        played = cache(partial(_played, tournament))
        items = [
            r.StandingRow(
                entrant=row.entrant.id,
                name=names[row.entrant.id],
                bot=row.entrant.player in self.players.bots,
                rank=rank,
                points=row.points / UNIT,
                points_exact=str(Fraction(row.points, UNIT)),
                status=row.entrant.status,
                final_place=row.final_place,
                reached_round=row.reached or None,
                penalties=row.penalties / UNIT,
                tie_breaks=r.TieBreaks(
                    float(mean := row.opponents_mean), str(mean), row.first_places, row.entrant.lot
                ),
                results=[x[row.entrant.id] for id_ in row.entrant.tables if (x := played(id_))],
                opponents=list(map(opponents.__getitem__, row.opponents)),
            )
            for rank, row in page
        ]
        return r.Standings(items, next_)

    async def penalties(self, tournament: Tournament | str) -> r.PenaltyList:
        return r.PenaltyList(await self._penalties((await self._state(tournament)).penalties), None)

    async def penalty(self, given: PenaltyGiven) -> r.PenaltyView:
        return (await self._penalties([given]))[0]

    async def _state(self, tournament: Tournament | str) -> Tournament:
        if isinstance(tournament, str):
            return await self.tournaments.get(tournament)
        return tournament

    async def _entrants(
        self, tournament: Tournament, viewer: str | None, ids: Sequence[str]
    ) -> list[r.EntrantView]:
        entrants = [tournament.entrants[id_] for id_ in ids]
        names, claims = await self._names(tournament, ids), {}
        if viewer and tournament.staff.get(viewer) == "organiser":
            claims = await guests.open_claims(self.database, [x.player for x in entrants])
        bots, link = self.players.bots, r.ClaimLink.of
        return [
            r.EntrantView(
                x.id, names[x.id], x.player, x.player in bots, x.status, link(claims.get(x.player))
            )
            for x in entrants
        ]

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
        players = {id_: tournament.entrants[id_].player for id_ in entrants}
        names = await self.players.names(players.values())
        return {id_: names[player] for id_, player in players.items()}


def _played(tournament: Tournament, id_: str) -> dict[str, r.Played]:
    """Returns each entrant's result at a table, if it has one."""
    table = tournament.tables[id_]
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


async def listed(
    database: Database, kind: str, list_: str, query: PageQuery, reply: type[T]
) -> tuple[list[T], str | None]:
    """Returns a page of tournaments or of leagues, and its `next`."""
    found = await competition_listings.page(
        database, kind, list_, query.position(), query.limit + 1
    )
    page, next_ = cut_page(found, query, lambda row: (row.created, row.id))
    names = await texts.read(database, [row.id for row in page])
    items = [
        dict(json.decode(listing), id=id_, name=names.get(id_, ""), created_at=as_datetime(created))
        for id_, created, listing in page
    ]
    return [convert(item, reply) for item in items], next_


def _your_part(tournament: Tournament, viewer: str | None) -> r.YourPart:
    entrant = tournament.entrant_for(viewer)
    table = tournament.open_table(entrant) if entrant else None
    return r.YourPart(
        role=tournament.staff.get(viewer or ""),
        entrant=entrant.id if entrant else None,
        status=entrant.status if entrant else None,
        table=table.id if table else None,
        table_number=table.number if table else None,
        game=table.game if table else None,
    )


async def staff_list(players: Players, staff: Staff) -> list[r.StaffMember]:
    names = await players.names(staff)
    return [r.StaffMember(Player(player, names[player]), role) for player, role in staff.items()]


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
        revision=result.revision,
    )


def _absent(table: Table, report: Report) -> list[str]:
    return [] if report.void else [id_ for id_ in table.entrants if id_ not in report.places]
