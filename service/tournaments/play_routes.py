"""The routes of a tournament under way: rounds, results, penalties and standings."""

from domain.refusal import Refusal
from domain.tournament import commands as c
from service.http import limits
from service.http.call import Call, Nothing
from service.http.endpoint import Download, Endpoints
from service.http.paging import RankQuery
from service.http.sse import EventStream
from service.tournaments import exports
from service.tournaments import replies as r
from service.tournaments import schemas as s

routes = Endpoints("Tournaments", scope="organise")


@routes("POST", "/v1/tournaments/{tournament}/rounds", status=201, limit=limits.CREATING)
async def seat_round(call: Call, player: str, tournament: str, body: Nothing) -> r.TournamentRound:
    """As an organiser: seat the next round. Online, that creates its games."""
    state = await call.node.round_scheduler.seat(tournament, call.actor)
    return await call.node.tournament_queries.round(state, len(state.rounds))


@routes("GET", "/v1/tournaments/{tournament}/rounds/{number}")
async def get_round(call: Call, tournament: str, number: str) -> r.TournamentRound:
    """See a round's tables and their results."""
    return await call.node.tournament_queries.round(tournament, _round(number))


@routes("DELETE", "/v1/tournaments/{tournament}/rounds/{number}", also=[403, 422])
async def cancel_round(
    call: Call, player: str, tournament: str, number: str
) -> r.TournamentDetails:
    """As an organiser: take a round back, before any of it has been played."""
    state = await call.node.tournament_commands.cancel_round(tournament, call.actor, _round(number))
    return await call.node.tournament_queries.details(state, player)


@routes("POST", "/v1/tournaments/{tournament}/rounds/{number}/swaps")
async def swap_entrants(
    call: Call, player: str, tournament: str, number: str, body: s.Swap
) -> r.TournamentRound:
    """As an organiser: exchange two entrants' seats, before their tables have begun.

    One of them may have no seat yet. Online, those tables get new games to check in to.
    """
    state = await call.node.tournament_commands.swap(tournament, call.actor, _round(number), body)
    return await call.node.tournament_queries.round(state, _round(number))


@routes("PUT", "/v1/tournaments/{tournament}/tables/{table}/result")
async def enter_result(
    call: Call, player: str, tournament: str, table: str, body: s.Places
) -> r.TableView:
    """As one of the staff: enter or correct the result of a table with real cards."""
    command = c.EnterResult(table, body.places, body.absent)
    state = await call.node.tournament_commands.give(tournament, call.actor, command)
    return await call.node.tournament_queries.table(state, table)


@routes("POST", "/v1/tournaments/{tournament}/tables/{table}/reports", scope="play")
async def report_result(
    call: Call, player: str, tournament: str, table: str, body: s.Places
) -> r.TableView:
    """As an entrant: report your table's result, for the staff to confirm."""
    command = c.ReportResult(table, body.places, body.absent)
    state = await call.node.tournament_commands.give(tournament, call.actor, command)
    return await call.node.tournament_queries.table(state, table)


@routes("POST", "/v1/tournaments/{tournament}/tables/{table}/confirmation")
async def confirm_result(
    call: Call, player: str, tournament: str, table: str, body: s.Confirmation
) -> r.TableView:
    """As one of the staff: make a reported result count."""
    command = c.ConfirmResult(table, body.entrant)
    state = await call.node.tournament_commands.give(tournament, call.actor, command)
    return await call.node.tournament_queries.table(state, table)


@routes("POST", "/v1/tournaments/{tournament}/penalties", status=201)
async def give_penalty(
    call: Call, player: str, tournament: str, body: s.NewPenalty
) -> r.PenaltyView:
    """As one of the staff: take points from an entrant."""
    given = await call.node.tournament_commands.give_penalty(tournament, call.actor, body)
    return await call.node.tournament_queries.penalty(given)


@routes("GET", "/v1/tournaments/{tournament}/penalties")
async def list_penalties(call: Call, tournament: str) -> r.PenaltyList:
    """List the penalties that stand."""
    return await call.node.tournament_queries.penalties(tournament)


@routes("DELETE", "/v1/tournaments/{tournament}/penalties/{penalty}", also=[403])
async def lift_penalty(call: Call, player: str, tournament: str, penalty: str) -> r.PenaltyList:
    """As one of the staff: give the points back."""
    state = await call.node.tournament_commands.give(tournament, call.actor, c.LiftPenalty(penalty))
    return await call.node.tournament_queries.penalties(state)


@routes("GET", "/v1/tournaments/{tournament}/standings", etag=True)
async def get_standings(call: Call, tournament: str, query: RankQuery) -> r.Standings:
    """See the standings, with each tie-break and its workings."""
    return await call.node.tournament_queries.standings(tournament, query)


@routes("GET", "/v1/tournaments/{tournament}/standings/stream", encoded=r.Standings)
async def follow_standings(
    call: Call, player: str | None, tournament: str, query: RankQuery
) -> EventStream:
    """Get the standings as Server-Sent Events: now, and whenever they change."""
    return EventStream(call.guarded(await call.node.tournament_feeds.standings(tournament, query)))


@routes("GET", "/v1/tournaments/{tournament}/seating/stream", encoded=r.Seating)
async def follow_seating(call: Call, player: str | None, tournament: str) -> EventStream:
    """Get the latest round, with its results, as Server-Sent Events."""
    return EventStream(call.guarded(await call.node.tournament_feeds.seating(tournament)))


@routes("GET", "/v1/tournaments/{tournament}/standings.csv", limit=limits.HEAVY)
async def export_standings(call: Call, tournament: str) -> Download:
    """Download the standings for a spreadsheet, in the language of Accept-Language."""
    rows = await call.node.tournament_queries.all_standings(tournament)
    return Download("standings.csv", exports.standings(rows, call.language()))


@routes("GET", "/v1/tournaments/{tournament}/seating.csv", limit=limits.HEAVY)
async def export_seating(call: Call, tournament: str) -> Download:
    """Download every round's seating for a spreadsheet."""
    tables = await call.node.tournament_queries.all_tables(tournament)
    return Download("seating.csv", exports.seating(tables, call.language()))


@routes("GET", "/v1/tournaments/{tournament}/results.csv", limit=limits.HEAVY)
async def export_results(call: Call, tournament: str) -> Download:
    """Download every table's result for a spreadsheet."""
    tables = await call.node.tournament_queries.all_tables(tournament)
    return Download("results.csv", exports.results(tables, call.language()))


def _round(number: str) -> int:
    if not number.isdigit():
        raise Refusal("not_found", "round_number")
    return int(number)
