"""The routes of a tournament under way: rounds, results, penalties and standings."""

from litestar import Response, Router, delete, get, post, put
from litestar.di import NamedDependency
from litestar.params import FromPath, JSONBody

from domain.tournament import commands as c
from service.competitions.clubs import ClubStandings
from service.competitions.schemas import AfterQuery
from service.http import limits
from service.http.caller import CurrentCaller
from service.http.dependencies import query, services
from service.http.guards import RateLimit, needs, optional_token, public
from service.http.language import ReadersLanguage
from service.http.paging import RankQuery
from service.http.problems import problems
from service.http.responses import CSV, WithETag, download
from service.http.sse import SSE, SseResponse
from service.tournaments import exports
from service.tournaments import replies as r
from service.tournaments import schemas as s
from service.tournaments.commands import TournamentCommands
from service.tournaments.feeds import TournamentFeeds
from service.tournaments.queries import TournamentQueries

Commands = NamedDependency[TournamentCommands]
Queries = NamedDependency[TournamentQueries]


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
    queries: Queries,
) -> r.TournamentRound:
    """As an organiser: seat the next round, or state its seating. Online, it gets games."""
    state = await commands.seat(tournament, caller.actor, data)
    return await queries.round(state, len(state.rounds))


@get("/v1/tournaments/{tournament:str}/rounds/{number:int}", guards=[public])
async def get_round(
    tournament: FromPath[str], number: FromPath[int], queries: Queries
) -> r.TournamentRound:
    """See a round's tables and their results."""
    return await queries.round(tournament, number)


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
    queries: Queries,
) -> r.TournamentRound:
    """As an organiser: exchange two entrants' seats, before their tables have begun.

    One of them may have no seat yet. Online, those tables get new games to check in to.
    """
    state = await commands.swap(tournament, caller.actor, number, data)
    return await queries.round(state, number)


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
    queries: Queries,
) -> r.TableView:
    """As one of the staff: enter or correct the result of real cards, or of a walkover."""
    command = c.EnterResult(table, data.places, data.absent, data.after, data.date)
    state = await commands.give(tournament, caller.actor, command)
    return await queries.table(state, table)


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
    queries: Queries,
) -> r.TableView:
    """As one of the staff: open a table with real cards again, without its result or reports."""
    state = await commands.delete_result(tournament, caller.actor, table, params.after)
    return await queries.table(state, table)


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
    queries: Queries,
) -> r.TableView:
    """As an entrant: report your table's result, for the staff to confirm."""
    command = c.ReportResult(table, data.places, data.absent)
    state = await commands.give(tournament, caller.actor, command)
    return await queries.table(state, table)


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
    queries: Queries,
) -> r.TableView:
    """As one of the staff: make a reported result count."""
    command = c.ConfirmResult(table, data.entrant, data.after)
    state = await commands.give(tournament, caller.actor, command)
    return await queries.table(state, table)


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


@get(
    "/v1/tournaments/{tournament:str}/standings",
    guards=[public],
    dependencies=query(RankQuery),
    response_class=WithETag,
)
async def get_standings(
    tournament: FromPath[str], params: NamedDependency[RankQuery], queries: Queries
) -> r.Standings:
    """See the standings, with each tie-break and its workings."""
    return await queries.standings(tournament, params)


@get(
    "/v1/tournaments/{tournament:str}/standings/stream",
    guards=[optional_token()],
    dependencies=query(RankQuery),
    media_type=SSE,
)
async def follow_standings(
    tournament: FromPath[str],
    params: NamedDependency[RankQuery],
    feeds: NamedDependency[TournamentFeeds],
) -> SseResponse[r.Standings]:
    """Get the standings as Server-Sent Events: now, and whenever they change."""
    return SseResponse(await feeds.standings(tournament, params))


@get("/v1/tournaments/{tournament:str}/seating/stream", guards=[optional_token()], media_type=SSE)
async def follow_seating(
    tournament: FromPath[str], feeds: NamedDependency[TournamentFeeds]
) -> SseResponse[r.Seating]:
    """Get the latest round, with its results, as Server-Sent Events."""
    return SseResponse(await feeds.seating(tournament))


@get(
    "/v1/tournaments/{tournament:str}/clubs",
    guards=[public],
    dependencies=query(RankQuery),
    response_class=WithETag,
)
async def get_club_standings(
    tournament: FromPath[str], params: NamedDependency[RankQuery], queries: Queries
) -> ClubStandings:
    """See the clubs, ranked by the points of their best three entrants."""
    return await queries.clubs(tournament, params)


@get(
    "/v1/tournaments/{tournament:str}/standings.csv",
    guards=[public, RateLimit(limits.EXPORTS)],
    media_type=CSV,
)
async def export_standings(
    tournament: FromPath[str], language: ReadersLanguage, queries: Queries
) -> Response[bytes]:
    """Download the standings for a spreadsheet, in the language of Accept-Language."""
    rows = await queries.all_standings(tournament)
    return download("standings.csv", exports.standings(rows, language))


@get(
    "/v1/tournaments/{tournament:str}/seating.csv",
    guards=[public, RateLimit(limits.EXPORTS)],
    media_type=CSV,
)
async def export_seating(
    tournament: FromPath[str], language: ReadersLanguage, queries: Queries
) -> Response[bytes]:
    """Download every round's seating for a spreadsheet."""
    tables, clubs = await queries.all_tables(tournament)
    return download("seating.csv", exports.seating(tables, clubs, language))


@get(
    "/v1/tournaments/{tournament:str}/results.csv",
    guards=[public, RateLimit(limits.EXPORTS)],
    media_type=CSV,
)
async def export_results(
    tournament: FromPath[str], language: ReadersLanguage, queries: Queries
) -> Response[bytes]:
    """Download every table's result for a spreadsheet."""
    tables, clubs = await queries.all_tables(tournament)
    return download("results.csv", exports.results(tables, clubs, language))


router = Router(
    "/",
    tags=["Tournaments"],
    dependencies=services(
        queries=TournamentQueries,
        commands=TournamentCommands,
        feeds=TournamentFeeds,
    ),
    route_handlers=[
        seat_round,
        get_round,
        cancel_round,
        swap_entrants,
        enter_result,
        delete_result,
        report_result,
        confirm_result,
        give_penalty,
        list_penalties,
        lift_penalty,
        get_standings,
        get_club_standings,
        follow_standings,
        follow_seating,
        export_standings,
        export_seating,
        export_results,
    ],
)
