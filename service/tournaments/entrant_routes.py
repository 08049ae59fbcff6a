"""The routes about a tournament's entrants."""

from litestar import Router, delete, get, patch, post, put
from litestar.di import NamedDependency
from litestar.params import FromPath, JSONBody

from service.competitions.commands import PeopleCommands
from service.competitions.reader import READER, CurrentReader
from service.competitions.roster_schemas import ImportedRoster, RosterQuery
from service.competitions.rosters import RosterFile, Rosters
from service.competitions.schemas import Based, MergeInto
from service.http import limits
from service.http.caller import CurrentCaller
from service.http.dependencies import query, services
from service.http.guards import RateLimit, needs, optional_token
from service.http.language import ReadersLanguage
from service.http.prepared import PreparedResponse
from service.http.problems import problems
from service.http.request import FILE, ApiRequest
from service.spreadsheets.roster import LARGEST_FILE
from service.tournaments import replies as r
from service.tournaments import schemas as s
from service.tournaments.entrant_commands import EntrantCommands
from service.tournaments.pages import TournamentPages
from service.tournaments.queries import TournamentQueries

Commands = NamedDependency[EntrantCommands]
People = NamedDependency[PeopleCommands]
Queries = NamedDependency[TournamentQueries]


@post("/v1/tournaments/{tournament:str}/entrants", guards=[needs("read")])
async def add_entrant(
    tournament: FromPath[str],
    data: JSONBody[s.NewEntrant],
    caller: CurrentCaller,
    reader: CurrentReader,
    commands: Commands,
    queries: Queries,
) -> r.EntrantView:
    """Enter yourself or, as an organiser, someone else."""
    organising = data.name or data.player or data.member or data.external_id
    caller.require("organise" if organising else "play")
    state, entrant = await commands.add(tournament, caller.actor, data)
    return await queries.entrant(state, reader, entrant)


@post("/v1/tournaments/{tournament:str}/bots", guards=[needs("organise")])
async def enter_house_bots(
    tournament: FromPath[str],
    data: JSONBody[s.NewBots],
    caller: CurrentCaller,
    reader: CurrentReader,
    commands: Commands,
    queries: Queries,
) -> r.EntrantList:
    """As an organiser: enter house bots, which check in and play by themselves.

    The tournament must be online, open to bots, and in no league.
    """
    state, entrants = await commands.add_bots(tournament, caller.actor, data)
    return await queries.these_entrants(state, reader, entrants)


@get(
    "/v1/tournaments/{tournament:str}/entrants",
    guards=[optional_token()],
    dependencies=query(s.EntrantsQuery),
    responses=problems(403),
)
async def list_entrants(
    tournament: FromPath[str],
    params: NamedDependency[s.EntrantsQuery],
    reader: CurrentReader,
    pages: NamedDependency[TournamentPages],
) -> PreparedResponse[r.EntrantList]:
    """List the entrants, in order of entry."""
    return PreparedResponse(await pages.entrants(tournament, reader, params))


@put("/v1/tournaments/{tournament:str}/entrants/{entrant:str}/status", guards=[needs("read")])
async def set_entrant_status(
    tournament: FromPath[str],
    entrant: FromPath[str],
    data: JSONBody[s.NewStatus],
    caller: CurrentCaller,
    reader: CurrentReader,
    queries: Queries,
    commands: Commands,
) -> r.EntrantView:
    """Withdraw or come back. The staff can do so for anyone, and disqualify."""
    caller.require(
        "play" if await queries.is_own(tournament, caller.player, entrant) else "organise"
    )
    state = await commands.set_status(tournament, caller.actor, entrant, data.status)
    return await queries.entrant(state, reader, entrant)


@delete(
    "/v1/tournaments/{tournament:str}/entrants/{entrant:str}",
    status_code=200,
    guards=[needs("organise")],
    responses=problems(422),
)
async def remove_entrant(
    tournament: FromPath[str],
    entrant: FromPath[str],
    caller: CurrentCaller,
    commands: Commands,
    queries: Queries,
) -> r.TournamentDetails:
    """As an organiser: remove someone who has not played. Adding them again undoes that."""
    state = await commands.remove(tournament, caller.actor, entrant)
    return await queries.details(state, caller.player)


@patch(
    "/v1/tournaments/{tournament:str}/entrants/{entrant:str}",
    guards=[needs("organise")],
    responses=problems(409),
)
async def rename_entrant(
    tournament: FromPath[str],
    entrant: FromPath[str],
    data: JSONBody[s.EntrantChanges],
    caller: CurrentCaller,
    reader: CurrentReader,
    commands: Commands,
    queries: Queries,
) -> r.EntrantView:
    """As an organiser: change the name, the club or the external id that you know them by.

    In a league, its organisers change a name or a club, for all its events.
    """
    entrant = await commands.change(tournament, caller.actor, entrant, data)
    return await queries.entrant(tournament, reader, entrant)


@post(
    "/v1/tournaments/{tournament:str}/entrants/{entrant:str}/merge",
    status_code=200,
    guards=[needs("organise")],
    responses=problems(409),
)
async def merge_entrant(
    tournament: FromPath[str],
    entrant: FromPath[str],
    data: JSONBody[MergeInto],
    caller: CurrentCaller,
    reader: CurrentReader,
    people: People,
    queries: Queries,
) -> r.EntrantView:
    """As an organiser: make two records one person, who has the name of `into`.

    This also approves a request for a place. Points, ratings, statistics and debts follow. In a
    league, its organisers do this, for all its events.
    """
    entrant = await people.merge(tournament, entrant, caller.actor, data)
    return await queries.entrant(tournament, reader, entrant)


@delete(
    "/v1/tournaments/{tournament:str}/entrants/{entrant:str}/merge",
    status_code=200,
    guards=[needs("organise")],
    responses=problems(422),
)
async def unmerge_entrant(
    tournament: FromPath[str],
    entrant: FromPath[str],
    caller: CurrentCaller,
    reader: CurrentReader,
    people: People,
    queries: Queries,
) -> r.EntrantView:
    """As an organiser: part a record from the one that it was merged into.

    In a league, its organisers do this, for all its events.
    """
    entrant = await people.undo_merge(tournament, entrant, caller.actor)
    return await queries.entrant(tournament, reader, entrant)


@post(
    "/v1/tournaments/{tournament:str}/entrants/{entrant:str}/claim",
    status_code=200,
    guards=[needs("organise")],
    responses=problems(409),
)
async def release_entrant(
    tournament: FromPath[str],
    entrant: FromPath[str],
    data: JSONBody[Based],
    caller: CurrentCaller,
    reader: CurrentReader,
    people: People,
    queries: Queries,
) -> r.EntrantView:
    """As an organiser: unlink them from their account, if any, and get a new claim link.

    The old link no longer works, and the results stay with the record. In a league, its organisers
    do this, for all its events.
    """
    entrant = await people.release(tournament, entrant, caller.actor, data.after)
    return await queries.entrant(tournament, reader, entrant)


@delete(
    "/v1/tournaments/{tournament:str}/entrants/{entrant:str}/request",
    status_code=200,
    guards=[needs("read")],
)
async def drop_entrant_request(
    tournament: FromPath[str],
    entrant: FromPath[str],
    caller: CurrentCaller,
    reader: CurrentReader,
    people: People,
    queries: Queries,
) -> r.EntrantView:
    """Take back your request for a guest's place or, as an organiser, decline one."""
    caller.require(
        "play" if await queries.is_own(tournament, caller.player, entrant) else "organise"
    )
    entrant = await people.drop_request(tournament, entrant, caller.actor)
    return await queries.entrant(tournament, reader, entrant)


@post(
    "/v1/tournaments/{tournament:str}/roster",
    status_code=200,
    guards=[needs("organise"), RateLimit(limits.CREATING)],
    dependencies=query(RosterQuery),
    request_max_body_size=LARGEST_FILE,
    opt={FILE: True},
)
async def import_roster(
    tournament: FromPath[str],
    request: ApiRequest,
    params: NamedDependency[RosterQuery],
    caller: CurrentCaller,
    reader: CurrentReader,
    language: ReadersLanguage,
    commands: Commands,
    rosters: NamedDependency[Rosters],
) -> ImportedRoster:
    """As an organiser: enter the people in a CSV file, a list or a workbook, or nobody."""
    file = RosterFile(*await request.file(), params)
    imported = await commands.import_roster(tournament, caller.actor, file)
    return await rosters.reply(imported, reader, language)


router = Router(
    "/",
    tags=["Tournaments"],
    dependencies=READER
    | services(
        commands=EntrantCommands,
        people=PeopleCommands,
        rosters=Rosters,
        pages=TournamentPages,
        queries=TournamentQueries,
    ),
    route_handlers=[
        add_entrant,
        enter_house_bots,
        list_entrants,
        set_entrant_status,
        remove_entrant,
        rename_entrant,
        merge_entrant,
        unmerge_entrant,
        release_entrant,
        drop_entrant_request,
        import_roster,
    ],
)
