"""A tournament as people read it: with names, and with the workings of its standings."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from msgspec import json
from msgspec.structs import asdict

from domain.game.view import Player, settings_view
from domain.instants import SECOND, as_datetime
from domain.refusal import Refusal
from domain.report import Report
from domain.staff import Staff
from domain.tournament.events import PenaltyGiven
from domain.tournament.standings import UNIT, Standing, scored_size, standings, table_points
from domain.tournament.state import Table, Tournament
from infra.bounded_cache import BoundedCache
from infra.database import Database
from infra.projections import competition_listings
from infra.stores import guests, texts
from infra.stores.invite_codes import InviteCodes
from infra.stores.players import Players
from service.http.paging import PageQuery, RankQuery, cut_page, cut_ranks
from service.tournaments import views as v
from service.tournaments.aggregate import TOURNAMENTS, Listing

_decode_listing = json.Decoder(Listing).decode


class TournamentQueries:
    def __init__(self, database: Database, players: Players, invites: InviteCodes) -> None:
        self._database = database
        self._players = players
        self._invites = invites
        self._ranked = BoundedCache[str, tuple[Tournament, list[Standing]]](100)

    async def details(self, t: Tournament, viewer: str | None) -> v.TournamentDetails:
        plan, game = t.plan, settings_view(t.plan.game)
        written = await texts.read(self._database, [t.id])
        written |= await texts.forfeits(self._database, [plan.forfeit])
        you = your_part(t, viewer)
        return v.TournamentDetails(
            id=t.id,
            seq=t.seq,
            name=written.get(t.id, ""),
            status=t.status,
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
            forfeit=plan.forfeit and written[plan.forfeit],
            league=plan.league,
            season=plan.season.number if plan.season else None,
            staff=await staff_list(self._players, t.staff),
            entrants=len(t.entrants),
            seated_rounds=[
                v.RoundSummary(
                    r.number, r.final, as_datetime(r.seated_at), len(r.tables), r.pending
                )
                for r in t.rounds
            ],
            you=you,
            invite=await self._invites.code(t.id) if you.role == "organiser" else None,
        )

    async def listing(self, list_: str, query: PageQuery) -> v.TournamentList:
        found = await competition_listings.page(
            self._database, TOURNAMENTS.kind, list_, query.position(), query.limit + 1
        )
        page, next_ = cut_page(found, query, lambda listed: (listed.created, listed.id))
        names = await texts.read(self._database, [listed.id for listed in page])
        items = [
            v.ListedTournament(
                id_, names.get(id_, ""), as_datetime(created), **asdict(_decode_listing(listing))
            )
            for id_, created, listing in page
        ]
        return v.TournamentList(items, next_)

    async def entrants(
        self, t: Tournament, viewer: str | None, ids: Sequence[str]
    ) -> list[v.EntrantView]:
        entrants, names = [t.entrants[id_] for id_ in ids], await self.names(t, ids)
        claims = {}
        if viewer and t.staff.get(viewer) == "organiser":
            claims = await guests.open_claims(self._database, [e.player for e in entrants])
        return [
            v.EntrantView(
                e.id,
                names[e.id],
                e.player,
                e.player in self._players.bots,
                e.status,
                v.ClaimLink.of(claims.get(e.player)),
            )
            for e in entrants
        ]

    async def round(self, t: Tournament, number: int) -> v.TournamentRound:
        if not 0 < number <= len(t.rounds):
            raise Refusal("not_found", f"Round {number} has not been seated.")
        round_ = t.rounds[number - 1]
        tables = await self.tables(t, t.tables_of(round_))
        return v.TournamentRound(number, round_.final, as_datetime(round_.seated_at), tables)

    async def tables(self, t: Tournament, tables: Sequence[Table]) -> list[v.TableView]:
        names = await self.names(t, {id_ for table in tables for id_ in table.entrants})
        return [table_view(t, table, names) for table in tables]

    async def standings(self, t: Tournament, query: RankQuery) -> v.Standings:
        known, ranked = self._ranked.get(t.id, (None, []))
        if known is not t:
            _, ranked = self._ranked.put(t.id, (t, standings(t)))
        page, next_ = cut_ranks(ranked, query)
        names = await self.names(t, [row.entrant.id for _, row in page])
        opponents = {
            row.entrant.id: v.Opponent(row.entrant.id, row.earned / UNIT) for row in ranked
        }
        played = _Workings(t)
        items = [
            v.StandingRow(
                entrant=row.entrant.id,
                name=names[row.entrant.id],
                bot=row.entrant.player in self._players.bots,
                rank=rank,
                points=row.points / UNIT,
                points_exact=str(Fraction(row.points, UNIT)),
                status=row.entrant.status,
                final_place=row.final_place,
                reached_round=row.reached or None,
                penalties=row.penalties / UNIT,
                tie_breaks=v.TieBreaks(
                    float(mean := row.opponents_mean), str(mean), row.first_places, row.entrant.lot
                ),
                results=[x[row.entrant.id] for id_ in row.entrant.tables if (x := played[id_])],
                opponents=list(map(opponents.__getitem__, row.opponents)),
            )
            for rank, row in page
        ]
        return v.Standings(items, next_)

    async def penalties(self, penalties: Sequence[PenaltyGiven]) -> list[v.PenaltyView]:
        reasons = await texts.read(self._database, [given.penalty for given in penalties])
        return [
            v.PenaltyView(
                p.penalty,
                p.entrant,
                p.hundredths / 100,
                reasons.get(p.penalty),
                p.by,
                as_datetime(p.at),
            )
            for p in penalties
        ]

    async def names(self, t: Tournament, entrants: Iterable[str]) -> dict[str, str]:
        players = {id_: t.entrants[id_].player for id_ in entrants}
        names = await self._players.names(players.values())
        return {id_: names[player] for id_, player in players.items()}


class _Workings(dict[str, dict[str, v.Played]]):
    """What each table gave each of its entrants, worked out when first asked for."""

    def __init__(self, t: Tournament) -> None:
        self._t = t

    def __missing__(self, id_: str) -> dict[str, v.Played]:
        table = self._t.tables[id_]
        self[id_] = played = {}
        if table.result:
            points = table_points(self._t, table)
            places, size = table.result.report.places, scored_size(table)
            for entrant in table.entrants:
                earned = points.get(entrant, 0) / UNIT
                played[entrant] = v.Played(table.round, id_, size, places.get(entrant), earned)
        return played


def your_part(t: Tournament, viewer: str | None) -> v.YourPart:
    entrant = t.entrants.get(t.entrant_of.get(viewer or "", ""))
    table = t.open_table(entrant) if entrant else None
    return v.YourPart(
        role=t.staff.get(viewer or ""),
        entrant=entrant.id if entrant else None,
        status=entrant.status if entrant else None,
        table=table.id if table else None,
        table_number=table.number if table else None,
        game=table.game if table else None,
    )


async def staff_list(players: Players, staff: Staff) -> list[v.StaffMember]:
    names = await players.names(staff)
    return [v.StaffMember(Player(player, names[player]), role) for player, role in staff.items()]


def table_view(t: Tournament, table: Table, names: dict[str, str]) -> v.TableView:
    def absent(report: Report) -> list[str]:
        return [] if report.void else [id_ for id_ in table.entrants if id_ not in report.places]

    result, points = table.result, table_points(t, table)
    return v.TableView(
        id=table.id,
        round=table.round,
        number=table.number,
        game=table.game,
        entrants=table.entrants,
        names=[names[id_] for id_ in table.entrants],
        result=None
        if result is None
        else v.TableResult(
            places=result.report.places,
            points={id_: points.get(id_, 0) / UNIT for id_ in table.entrants},
            absent=absent(result.report),
            left=result.report.left,
            void=result.report.void,
            source=result.source,
            by=result.by,
            own_table=result.own_table,
            revision=result.revision,
        ),
        reports=[v.ReportedResult(who, said.places, absent(said)) for who, said in table.reports],
    )
