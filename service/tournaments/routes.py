"""The routes that set a tournament up: its plan, its staff and its entrants."""

from litestar import Router, delete, get, patch, post, put
from litestar.di import NamedDependency
from litestar.params import FromPath, JSONBody

from domain.staff import RemoveFromStaff
from domain.tournament.commands import EndTournament
from service.http import limits
from service.http.caller import CurrentCaller
from service.http.dependencies import query, services
from service.http.guards import RateLimit, needs, optional_token
from service.http.idempotency import CurrentIdempotency
from service.http.language import ReadersLanguage
from service.http.paging import RankQuery
from service.http.problems import problems
from service.http.request import FILE, ApiRequest, Nothing
from service.spreadsheets.roster import LARGEST_FILE
from service.tournaments import replies as r
from service.tournaments import schemas as s
from service.tournaments.claims import Claims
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
    return await queries.listing(caller.player if params.mine else caller.viewer, params)


@get("/v1/tournaments/{tournament:str}", guards=[optional_token()])
async def get_tournament(
    tournament: FromPath[str], caller: CurrentCaller, queries: Queries
) -> r.TournamentDetails:
    """See a tournament, and where you sit in it."""
    return await queries.details(
        tournament, caller.viewer, show_invite=caller.organiser is not None
    )


@patch("/v1/tournaments/{tournament:str}", guards=[needs("organise")])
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


@post("/v1/tournaments/{tournament:str}/entrants", guards=[needs("read")])
async def add_entrant(
    tournament: FromPath[str],
    data: JSONBody[s.NewEntrant],
    caller: CurrentCaller,
    commands: Commands,
    queries: Queries,
) -> r.EntrantView:
    """Enter yourself or, as an organiser, someone else."""
    caller.require("organise" if data.name or data.player else "play")
    state, entrant = await commands.enter(tournament, caller.actor, data)
    return await queries.entrant(state, caller.organiser, entrant)


@get(
    "/v1/tournaments/{tournament:str}/entrants",
    guards=[optional_token()],
    dependencies=query(RankQuery),
)
async def list_entrants(
    tournament: FromPath[str],
    params: NamedDependency[RankQuery],
    caller: CurrentCaller,
    queries: Queries,
) -> r.EntrantList:
    """List the entrants, in order of entry."""
    return await queries.entrants(tournament, caller.organiser, params)


@put("/v1/tournaments/{tournament:str}/entrants/{entrant:str}/status", guards=[needs("read")])
async def set_entrant_status(
    tournament: FromPath[str],
    entrant: FromPath[str],
    data: JSONBody[s.NewStatus],
    caller: CurrentCaller,
    queries: Queries,
    commands: Commands,
) -> r.EntrantView:
    """Withdraw or come back. The staff can do so for anyone, and disqualify."""
    own = await queries.entrant_of(tournament, caller.player) == entrant
    caller.require("play" if own else "organise")
    state = await commands.set_status(tournament, caller.actor, entrant, data.status)
    return await queries.entrant(state, caller.organiser, entrant)


@post(
    "/v1/tournaments/{tournament:str}/roster",
    status_code=200,
    guards=[needs("organise"), RateLimit(limits.CREATING)],
    dependencies=query(s.RosterQuery),
    request_max_body_size=LARGEST_FILE,
    opt={FILE: True},
)
async def import_roster(
    tournament: FromPath[str],
    request: ApiRequest,
    params: NamedDependency[s.RosterQuery],
    language: ReadersLanguage,
    caller: CurrentCaller,
    commands: Commands,
    queries: Queries,
) -> r.ImportedRoster:
    """As an organiser: enter the people in a CSV file, a list or a workbook, or nobody."""
    content, charset = await request.file()
    roster, state, added = await commands.import_roster(
        tournament, caller.actor, content, charset, params
    )
    return await queries.imported_roster(state, caller.player, roster, added, language)


@post(
    "/v1/claims",
    status_code=200,
    guards=[optional_token("play"), RateLimit(limits.REGISTERING)],
    responses=problems(404),
)
async def claim_place(
    data: JSONBody[s.Claim],
    request: ApiRequest,
    idempotency: CurrentIdempotency,
    claims: NamedDependency[Claims],
) -> r.Claimed:
    """Take the place that an organiser made for you: under your token, or with a new one.

    Without a token, send a random `Idempotency-Key` and keep it secret. If the reply is lost, only
    a request with that key can use the link again.
    """
    return await claims.claim(data.code, request.auth.viewer, request.idempotency_key)


router = Router(
    "/",
    tags=["Tournaments"],
    dependencies=services(commands=TournamentCommands, queries=TournamentQueries, claims=Claims),
    route_handlers=[
        create_tournament,
        list_tournaments,
        get_tournament,
        change_tournament,
        finish_tournament,
        appoint_to_tournament,
        release_from_tournament,
        add_entrant,
        list_entrants,
        set_entrant_status,
        import_roster,
        claim_place,
    ],
)
