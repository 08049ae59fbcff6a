"""The routes of a tournament under way: rounds, results, penalties and standings."""

from collections.abc import Callable
from functools import partial

from domain.refusal import Refusal
from domain.tournament import results, rounds
from domain.tournament.events import Event, PenaltyGiven
from domain.tournament.plan import MOST_ENTRANTS
from domain.tournament.state import Tournament
from infra.ids import new_id
from service.http import limits
from service.http.call import Call, Nothing
from service.http.endpoint import Download, Endpoints
from service.http.paging import RankQuery
from service.http.sse import EventStream
from service.tournaments import exports
from service.tournaments import schemas as s
from service.tournaments import views as v

routes = Endpoints("Tournaments", scope="organise")


@routes("POST", "/v1/tournaments/{tournament}/rounds", status=201, limit=limits.CREATING)
async def seat_round(call: Call, player: str, tournament: str, body: Nothing) -> v.TournamentRound:
    """As an organiser: seat the next round. Online, that creates its games."""
    return await call.node.board.round(*await call.node.director.seat(tournament, player, call.key))


@routes("GET", "/v1/tournaments/{tournament}/rounds/{number}")
async def get_round(call: Call, tournament: str, number: str) -> v.TournamentRound:
    """See a round's tables and their results."""
    return await call.node.board.round(
        await call.node.tournaments.current(tournament), _round(number)
    )


@routes("DELETE", "/v1/tournaments/{tournament}/rounds/{number}", also=[403, 422])
async def cancel_round(
    call: Call, player: str, tournament: str, number: str
) -> v.TournamentDetails:
    """As an organiser: take a round back, before any of it has been played."""
    t = await call.node.organising.rearrange(
        tournament, player, lambda t, begun: rounds.cancel(t, player, _round(number), begun), None
    )
    return await call.node.board.details(t, player)


@routes("POST", "/v1/tournaments/{tournament}/rounds/{number}/swaps")
async def swap_entrants(
    call: Call, player: str, tournament: str, number: str, body: s.Swap
) -> v.TournamentRound:
    """As an organiser: exchange two entrants' seats, before their tables have begun.

    One of them may have no seat yet. Online, those tables get new games to check in to.
    """
    pair = body.entrants[0], body.entrants[1]
    t = await call.node.organising.rearrange(
        tournament,
        player,
        lambda t, begun: rounds.swap(t, player, _round(number), pair, begun, new_id),
        call.key,
    )
    return await call.node.board.round(t, _round(number))


@routes("PUT", "/v1/tournaments/{tournament}/tables/{table}/result")
async def enter_result(
    call: Call, player: str, tournament: str, table: str, body: s.Places
) -> v.TableView:
    """As one of the staff: enter or correct the result of a table with real cards."""
    decide = partial(
        results.enter, by=player, table_id=table, places=body.places, absent=body.absent
    )
    return await _at_table(call, player, tournament, table, decide)


@routes("POST", "/v1/tournaments/{tournament}/tables/{table}/reports", scope="play")
async def report_result(
    call: Call, player: str, tournament: str, table: str, body: s.Places
) -> v.TableView:
    """As an entrant: report your table's result, for the staff to confirm."""
    decide = partial(
        results.report, by=player, table_id=table, places=body.places, absent=body.absent
    )
    return await _at_table(call, player, tournament, table, decide)


@routes("POST", "/v1/tournaments/{tournament}/tables/{table}/confirmation")
async def confirm_result(
    call: Call, player: str, tournament: str, table: str, body: s.Confirmation
) -> v.TableView:
    """As one of the staff: make a reported result count."""
    decide = partial(results.confirm, by=player, table_id=table, entrant=body.entrant)
    return await _at_table(call, player, tournament, table, decide)


@routes("POST", "/v1/tournaments/{tournament}/penalties", status=201)
async def give_penalty(
    call: Call, player: str, tournament: str, body: s.NewPenalty
) -> v.PenaltyView:
    """As one of the staff: take points from an entrant."""
    update = await call.node.organising.penalise(tournament, player, body, call.key)
    return (
        await call.node.board.penalties([e for e in update.events if isinstance(e, PenaltyGiven)])
    )[0]


@routes("GET", "/v1/tournaments/{tournament}/penalties")
async def list_penalties(call: Call, tournament: str) -> v.PenaltyList:
    """List the penalties that stand."""
    t = await call.node.tournaments.current(tournament)
    return v.PenaltyList(await call.node.board.penalties(t.penalties), None)


@routes("DELETE", "/v1/tournaments/{tournament}/penalties/{penalty}", also=[403])
async def lift_penalty(call: Call, player: str, tournament: str, penalty: str) -> v.PenaltyList:
    """As one of the staff: give the points back."""
    decide = partial(results.lift_penalty, by=player, id_=penalty)
    t = (await call.node.tournaments.command(tournament, player, decide)).state
    return v.PenaltyList(await call.node.board.penalties(t.penalties), None)


@routes("GET", "/v1/tournaments/{tournament}/standings", etag=True)
async def get_standings(call: Call, tournament: str, query: RankQuery) -> v.Standings:
    """See the standings, with each tie-break and its workings."""
    return await call.node.board.standings(await call.node.tournaments.current(tournament), query)


@routes("GET", "/v1/tournaments/{tournament}/standings/stream", encoded=v.Standings)
async def follow_standings(
    call: Call, player: str | None, tournament: str, query: RankQuery
) -> EventStream:
    """Get the standings as Server-Sent Events: now, and whenever they change."""
    return EventStream(call.guarded(await call.node.bulletin.standings(tournament, query)))


@routes("GET", "/v1/tournaments/{tournament}/seating/stream", encoded=v.Seating)
async def follow_seating(call: Call, player: str | None, tournament: str) -> EventStream:
    """Get the latest round, with its results, as Server-Sent Events."""
    return EventStream(call.guarded(await call.node.bulletin.seating(tournament)))


@routes("GET", "/v1/tournaments/{tournament}/standings.csv", limit=limits.HEAVY)
async def export_standings(call: Call, tournament: str) -> Download:
    """Download the standings for a spreadsheet, in the language of Accept-Language."""
    t = await call.node.tournaments.current(tournament)
    rows = (await call.node.board.standings(t, RankQuery(limit=2 * MOST_ENTRANTS))).items
    return Download("standings.csv", exports.standings(rows, call.language()))


@routes("GET", "/v1/tournaments/{tournament}/seating.csv", limit=limits.HEAVY)
async def export_seating(call: Call, tournament: str) -> Download:
    """Download every round's seating for a spreadsheet."""
    return Download(
        "seating.csv",
        exports.seating(await _tables(call, tournament), call.language()),
    )


@routes("GET", "/v1/tournaments/{tournament}/results.csv", limit=limits.HEAVY)
async def export_results(call: Call, tournament: str) -> Download:
    """Download every table's result for a spreadsheet."""
    return Download(
        "results.csv",
        exports.results(await _tables(call, tournament), call.language()),
    )


async def _tables(call: Call, id_: str) -> list[v.TableView]:
    t = await call.node.tournaments.current(id_)
    return await call.node.board.tables(t, [table for r in t.rounds for table in t.tables_of(r)])


async def _at_table(
    call: Call, by: str, id_: str, table: str, decide: Callable[[Tournament], list[Event]]
) -> v.TableView:
    t = (await call.node.tournaments.command(id_, by, decide, call.key)).state
    return (await call.node.board.tables(t, [t.tables[table]]))[0]


def _round(number: str) -> int:
    if not number.isdigit():
        raise Refusal("not_found", "A round is named by its number.")
    return int(number)
