"""The routes of a tournament under way: rounds, results and penalties."""

from litestar import Router, delete, get, post, put
from litestar.di import NamedDependency
from litestar.params import FromPath, JSONBody

from domain.tournament import commands as c
from service.competitions.schemas import AfterQuery
from service.http import limits
from service.http.caller import CurrentCaller
from service.http.dependencies import query, services
from service.http.guards import RateLimit, needs, public
from service.http.prepared import PreparedResponse, Revalidated
from service.http.problems import problems
from service.tournaments import replies as r
from service.tournaments import schemas as s
from service.tournaments.commands import TournamentCommands
from service.tournaments.pages import TournamentPages
from service.tournaments.queries import TournamentQueries
from service.tournaments.round_queries import RoundQueries

Commands = NamedDependency[TournamentCommands]
Queries = NamedDependency[TournamentQueries]
Pages = NamedDependency[TournamentPages]
Rounds = NamedDependency[RoundQueries]


@post(
    "/v1/tournaments/{tournament:str}/rounds",
    guards=[needs("organise"), RateLimit(limits.CREATING)],
    responses=problems(409),
)
async def seat_round(
    tournament: FromPath[str],
    data: JSONBody[s.NewRound],
    caller: CurrentCaller,
    commands: Commands,
    pages: Pages,
) -> PreparedResponse[r.TournamentRound]:
    """As an organiser: seat the next round, or state its seating. Online, it gets games."""
    state = await commands.seat(tournament, caller.actor, data)
    return PreparedResponse(await pages.round_as_left(state, len(state.rounds)))


@get(
    "/v1/tournaments/{tournament:str}/rounds/{number:int}",
    guards=[public],
    dependencies=query(s.TablesQuery),
)
async def get_round(
    tournament: FromPath[str],
    number: FromPath[int],
    params: NamedDependency[s.TablesQuery],
    pages: Pages,
) -> Revalidated[r.TournamentRound]:
    """See a round's tables and their results."""
    return Revalidated(await pages.round(tournament, number, params))


@get("/v1/tournaments/{tournament:str}/rounds/{number:int}/seats", guards=[public])
async def list_seats(
    tournament: FromPath[str], number: FromPath[int], pages: Pages
) -> Revalidated[r.SeatList]:
    """List who sits at which table in a round, and nothing more. A result does not change it."""
    return Revalidated(await pages.seats(tournament, number))


@delete(
    "/v1/tournaments/{tournament:str}/rounds/{number:int}",
    status_code=200,
    guards=[needs("organise")],
    dependencies=query(AfterQuery),
    responses=problems(409, 422),
)
async def cancel_round(
    tournament: FromPath[str],
    number: FromPath[int],
    params: NamedDependency[AfterQuery],
    caller: CurrentCaller,
    commands: Commands,
    queries: Queries,
) -> r.TournamentDetails:
    """As an organiser: take a round back, before any of it has been played."""
    state = await commands.cancel_round(tournament, caller.actor, number, params.after)
    return await queries.details(state, caller.player)


@post(
    "/v1/tournaments/{tournament:str}/rounds/{number:int}/swaps",
    status_code=200,
    guards=[needs("organise")],
    responses=problems(409),
)
async def swap_entrants(
    tournament: FromPath[str],
    number: FromPath[int],
    data: JSONBody[s.Swap],
    caller: CurrentCaller,
    commands: Commands,
    pages: Pages,
) -> PreparedResponse[r.TournamentRound]:
    """As an organiser: exchange two entrants' seats, before their tables have begun.

    One of them may have no seat yet. Online, those tables get new games to check in to.
    """
    state = await commands.swap(tournament, caller.actor, number, data)
    return PreparedResponse(await pages.round_as_left(state, number))


@put(
    "/v1/tournaments/{tournament:str}/tables/{table:str}/result",
    guards=[needs("organise")],
    responses=problems(409),
)
async def enter_result(
    tournament: FromPath[str],
    table: FromPath[str],
    data: JSONBody[s.EnteredResult],
    caller: CurrentCaller,
    commands: Commands,
    rounds: Rounds,
) -> r.TableView:
    """As one of the staff: enter or correct the result of real cards, or of a walkover."""
    command = c.EnterResult(table, data.places, data.absent, data.after, data.date)
    state = await commands.give(tournament, caller.actor, command)
    return await rounds.table(state, table)


@delete(
    "/v1/tournaments/{tournament:str}/tables/{table:str}/result",
    status_code=200,
    guards=[needs("organise")],
    dependencies=query(AfterQuery),
    responses=problems(409, 422),
)
async def delete_result(
    tournament: FromPath[str],
    table: FromPath[str],
    params: NamedDependency[AfterQuery],
    caller: CurrentCaller,
    commands: Commands,
    rounds: Rounds,
) -> r.TableView:
    """As one of the staff: open a table with real cards again, without its result or reports."""
    state = await commands.delete_result(tournament, caller.actor, table, params.after)
    return await rounds.table(state, table)


@post(
    "/v1/tournaments/{tournament:str}/tables/{table:str}/reports",
    status_code=200,
    guards=[needs("play")],
)
async def report_result(
    tournament: FromPath[str],
    table: FromPath[str],
    data: JSONBody[s.Places],
    caller: CurrentCaller,
    commands: Commands,
    rounds: Rounds,
) -> r.TableView:
    """As an entrant: report your table's result, for the staff to confirm."""
    command = c.ReportResult(table, data.places, data.absent)
    state = await commands.give(tournament, caller.actor, command)
    return await rounds.table(state, table)


@post(
    "/v1/tournaments/{tournament:str}/tables/{table:str}/confirmation",
    status_code=200,
    guards=[needs("organise")],
    responses=problems(409),
)
async def confirm_result(
    tournament: FromPath[str],
    table: FromPath[str],
    data: JSONBody[s.Confirmation],
    caller: CurrentCaller,
    commands: Commands,
    rounds: Rounds,
) -> r.TableView:
    """As one of the staff: make a reported result count."""
    command = c.ConfirmResult(table, data.entrant, data.after)
    state = await commands.give(tournament, caller.actor, command)
    return await rounds.table(state, table)


@post("/v1/tournaments/{tournament:str}/penalties", guards=[needs("organise")])
async def give_penalty(
    tournament: FromPath[str],
    data: JSONBody[s.NewPenalty],
    caller: CurrentCaller,
    commands: Commands,
    queries: Queries,
) -> r.PenaltyView:
    """As one of the staff: take points from an entrant."""
    given = await commands.give_penalty(tournament, caller.actor, data)
    return await queries.penalty(given)


@get("/v1/tournaments/{tournament:str}/penalties", guards=[public])
async def list_penalties(tournament: FromPath[str], queries: Queries) -> r.PenaltyList:
    """List the penalties that stand."""
    return await queries.penalties(tournament)


@delete(
    "/v1/tournaments/{tournament:str}/penalties/{penalty:str}",
    status_code=200,
    guards=[needs("organise")],
)
async def lift_penalty(
    tournament: FromPath[str],
    penalty: FromPath[str],
    caller: CurrentCaller,
    commands: Commands,
    queries: Queries,
) -> r.PenaltyList:
    """As one of the staff: give the points back."""
    state = await commands.give(tournament, caller.actor, c.LiftPenalty(penalty))
    return await queries.penalties(state)


router = Router(
    "/",
    tags=["Tournaments"],
    dependencies=services(
        queries=TournamentQueries,
        commands=TournamentCommands,
        pages=TournamentPages,
        rounds=RoundQueries,
    ),
    route_handlers=[
        seat_round,
        get_round,
        list_seats,
        cancel_round,
        swap_entrants,
        enter_result,
        delete_result,
        report_result,
        confirm_result,
        give_penalty,
        list_penalties,
        lift_penalty,
    ],
)
