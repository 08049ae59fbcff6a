"""The routes that set a tournament up: its plan and its staff."""

from litestar import Router, delete, get, patch, post, put
from litestar.di import NamedDependency
from litestar.params import FromPath, JSONBody

from domain.staff import RemoveFromStaff
from domain.tournament.commands import EndTournament
from service.http import limits
from service.http.caller import CurrentCaller
from service.http.dependencies import query, services
from service.http.guards import RateLimit, needs, optional_token
from service.http.problems import problems
from service.http.request import Nothing
from service.tournaments import replies as r
from service.tournaments import schemas as s
from service.tournaments.commands import TournamentCommands
from service.tournaments.queries import TournamentQueries

Commands = NamedDependency[TournamentCommands]
Queries = NamedDependency[TournamentQueries]


@post(
    "/v1/tournaments",
    guards=[needs("organise"), RateLimit(limits.CREATING)],
    responses=problems(404),
)
async def create_tournament(
    data: JSONBody[s.NewTournament], caller: CurrentCaller, commands: Commands, queries: Queries
) -> r.TournamentDetails:
    """Create a tournament, as its organiser."""
    state = await commands.create(caller.actor, data)
    return await queries.details(state, caller.player)


@get(
    "/v1/tournaments",
    guards=[optional_token()],
    dependencies=query(s.TournamentsQuery),
    responses=problems(404),
)
async def list_tournaments(
    params: NamedDependency[s.TournamentsQuery], caller: CurrentCaller, queries: Queries
) -> r.TournamentList:
    """List the public tournaments, your own, or a league's: an invited one's, if you are in it."""
    own = params.mine or params.external_id
    return await queries.listing(caller.player if own else caller.viewer, params)


@get("/v1/tournaments/{tournament:str}", guards=[optional_token()])
async def get_tournament(
    tournament: FromPath[str], caller: CurrentCaller, queries: Queries
) -> r.TournamentDetails:
    """See a tournament, and where you sit in it."""
    return await queries.details(
        tournament, caller.viewer, show_invite=caller.organiser is not None
    )


@patch("/v1/tournaments/{tournament:str}", guards=[needs("organise")], responses=problems(409))
async def change_tournament(
    tournament: FromPath[str],
    data: JSONBody[s.Changes],
    caller: CurrentCaller,
    commands: Commands,
    queries: Queries,
) -> r.TournamentDetails:
    """As an organiser: change the name or the plan."""
    state = await commands.change(tournament, caller.actor, data)
    return await queries.details(state, caller.player)


@delete(
    "/v1/tournaments/{tournament:str}",
    status_code=200,
    guards=[needs("organise")],
    responses=problems(422),
)
async def cancel_tournament(
    tournament: FromPath[str], caller: CurrentCaller, commands: Commands, queries: Queries
) -> r.TournamentDetails:
    """As an organiser: cancel one made by mistake. Its results count for nothing until reopened."""
    return await queries.details(await commands.cancel(tournament, caller.actor), caller.player)


@post("/v1/tournaments/{tournament:str}/reopen", status_code=200, guards=[needs("organise")])
async def reopen_tournament(
    tournament: FromPath[str],
    data: JSONBody[Nothing],
    caller: CurrentCaller,
    commands: Commands,
    queries: Queries,
) -> r.TournamentDetails:
    """As an organiser: undo its cancellation, or its early finish."""
    return await queries.details(await commands.reopen(tournament, caller.actor), caller.player)


@post("/v1/tournaments/{tournament:str}/invite", status_code=200, guards=[needs("organise")])
async def renew_tournament_invite(
    tournament: FromPath[str],
    data: JSONBody[Nothing],
    caller: CurrentCaller,
    commands: Commands,
    queries: Queries,
) -> r.TournamentDetails:
    """As an organiser: get a new invite. The old one admits nobody from now on."""
    state = await commands.renew_invite(tournament, caller.actor)
    return await queries.details(state, caller.player)


@post("/v1/tournaments/{tournament:str}/finish", status_code=200, guards=[needs("organise")])
async def finish_tournament(
    tournament: FromPath[str],
    data: JSONBody[Nothing],
    caller: CurrentCaller,
    commands: Commands,
    queries: Queries,
) -> r.TournamentDetails:
    """As an organiser: end it after the rounds played so far."""
    state = await commands.give(tournament, caller.actor, EndTournament())
    return await queries.details(state, caller.player)


@put("/v1/tournaments/{tournament:str}/staff/{member:str}", guards=[needs("organise")])
async def appoint_to_tournament(
    tournament: FromPath[str],
    member: FromPath[str],
    data: JSONBody[s.Appointment],
    caller: CurrentCaller,
    commands: Commands,
    queries: Queries,
) -> r.TournamentDetails:
    """As an organiser: make a player a co-organiser or a referee.

    So can its league's organisers, and an operator once all its own are erased or banned.
    """
    state = await commands.appoint(tournament, caller.actor, member, data.role)
    return await queries.details(state, caller.player)


@delete(
    "/v1/tournaments/{tournament:str}/staff/{member:str}",
    status_code=200,
    guards=[needs("organise")],
    responses=problems(422),
)
async def release_from_tournament(
    tournament: FromPath[str],
    member: FromPath[str],
    caller: CurrentCaller,
    commands: Commands,
    queries: Queries,
) -> r.TournamentDetails:
    """As an organiser: take a player off the staff."""
    state = await commands.give(tournament, caller.actor, RemoveFromStaff(member))
    return await queries.details(state, caller.player)


router = Router(
    "/",
    tags=["Tournaments"],
    dependencies=services(commands=TournamentCommands, queries=TournamentQueries),
    route_handlers=[
        create_tournament,
        list_tournaments,
        get_tournament,
        change_tournament,
        finish_tournament,
        appoint_to_tournament,
        release_from_tournament,
        cancel_tournament,
        reopen_tournament,
        renew_tournament_invite,
    ],
)
