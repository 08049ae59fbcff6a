"""The routes about a league's members."""

from litestar import Router, delete, get, patch, post, put
from litestar.di import NamedDependency
from litestar.params import FromPath, JSONBody

from domain.league.commands import MoveMember
from service.competitions.commands import PeopleCommands
from service.competitions.reader import READER, CurrentReader
from service.competitions.roster_schemas import ImportedRoster, RosterQuery
from service.competitions.rosters import RosterFile, Rosters
from service.competitions.schemas import Based, MergeInto, NewPerson, PersonChanges
from service.http import limits
from service.http.caller import CurrentCaller
from service.http.dependencies import query, services
from service.http.guards import RateLimit, needs, optional_token
from service.http.language import ReadersLanguage
from service.http.prepared import PreparedResponse
from service.http.problems import problems
from service.http.request import FILE, ApiRequest
from service.leagues import schemas as s
from service.leagues.commands import LeagueCommands
from service.leagues.queries import LeagueQueries
from service.spreadsheets.roster import LARGEST_FILE

Commands = NamedDependency[LeagueCommands]
People = NamedDependency[PeopleCommands]
Queries = NamedDependency[LeagueQueries]


@post("/v1/leagues/{league:str}/members", guards=[needs("read")])
async def add_member(
    league: FromPath[str],
    data: JSONBody[NewPerson],
    caller: CurrentCaller,
    reader: CurrentReader,
    commands: Commands,
    queries: Queries,
) -> s.Member:
    """Join the lowest division or, as an organiser, add a guest or bring a former member back."""
    caller.require("organise" if data.name or data.member else "play")
    state, member = await commands.add_member(league, caller.actor, data)
    return await queries.member(state, reader, member)


@get(
    "/v1/leagues/{league:str}/members",
    guards=[optional_token()],
    dependencies=query(s.MembersQuery),
)
async def list_members(
    league: FromPath[str],
    params: NamedDependency[s.MembersQuery],
    reader: CurrentReader,
    queries: Queries,
) -> PreparedResponse[s.MemberList]:
    """List the members, in the order in which they joined."""
    return PreparedResponse(await queries.members(league, reader, params))


@put("/v1/leagues/{league:str}/members/{member:str}", guards=[needs("organise")])
async def move_member(
    league: FromPath[str],
    member: FromPath[str],
    data: JSONBody[s.Placement],
    caller: CurrentCaller,
    reader: CurrentReader,
    commands: Commands,
    queries: Queries,
) -> s.Member:
    """As an organiser: put a member in another division."""
    state = await commands.give(league, caller.actor, MoveMember(member, data.division))
    return await queries.member(state, reader, member)


@delete("/v1/leagues/{league:str}/members/{member:str}", status_code=200, guards=[needs("read")])
async def remove_member(
    league: FromPath[str],
    member: FromPath[str],
    caller: CurrentCaller,
    commands: Commands,
    queries: Queries,
) -> s.LeagueDetails:
    """Leave the league or, as an organiser, remove a member. Their record is kept."""
    caller.require("play" if await queries.is_own(league, caller.player, member) else "organise")
    state = await commands.remove_member(league, caller.actor, member)
    return await queries.details(state, caller.player, show_invite=caller.organiser is not None)


@patch(
    "/v1/leagues/{league:str}/members/{member:str}",
    guards=[needs("organise")],
    responses=problems(409),
)
async def rename_member(
    league: FromPath[str],
    member: FromPath[str],
    data: JSONBody[PersonChanges],
    caller: CurrentCaller,
    reader: CurrentReader,
    people: People,
    queries: Queries,
) -> s.Member:
    """As an organiser: change the name or the club that you know them by."""
    member = await people.rename(league, member, caller.actor, data)
    return await queries.member(league, reader, member)


@post(
    "/v1/leagues/{league:str}/members/{member:str}/merge",
    status_code=200,
    guards=[needs("organise")],
    responses=problems(409),
)
async def merge_member(
    league: FromPath[str],
    member: FromPath[str],
    data: JSONBody[MergeInto],
    caller: CurrentCaller,
    reader: CurrentReader,
    people: People,
    queries: Queries,
) -> s.Member:
    """As an organiser: make two records one person, who has the name of `into`.

    This also approves a request for a place. Points, ratings, statistics and debts follow.
    """
    member = await people.merge(league, member, caller.actor, data)
    return await queries.member(league, reader, member)


@delete(
    "/v1/leagues/{league:str}/members/{member:str}/merge",
    status_code=200,
    guards=[needs("organise")],
    responses=problems(422),
)
async def unmerge_member(
    league: FromPath[str],
    member: FromPath[str],
    caller: CurrentCaller,
    reader: CurrentReader,
    people: People,
    queries: Queries,
) -> s.Member:
    """As an organiser: part a record from the one that it was merged into."""
    member = await people.undo_merge(league, member, caller.actor)
    return await queries.member(league, reader, member)


@post(
    "/v1/leagues/{league:str}/members/{member:str}/claim",
    status_code=200,
    guards=[needs("organise")],
    responses=problems(409),
)
async def release_member(
    league: FromPath[str],
    member: FromPath[str],
    data: JSONBody[Based],
    caller: CurrentCaller,
    reader: CurrentReader,
    people: People,
    queries: Queries,
) -> s.Member:
    """As an organiser: unlink them from their account, if any, and get a new claim link.

    The old link no longer works, and the results stay with the record.
    """
    member = await people.release(league, member, caller.actor, data.after)
    return await queries.member(league, reader, member)


@delete(
    "/v1/leagues/{league:str}/members/{member:str}/request", status_code=200, guards=[needs("read")]
)
async def drop_member_request(
    league: FromPath[str],
    member: FromPath[str],
    caller: CurrentCaller,
    reader: CurrentReader,
    people: People,
    queries: Queries,
) -> s.Member:
    """Take back your request for a guest's place or, as an organiser, decline one."""
    caller.require("play" if await queries.is_own(league, caller.player, member) else "organise")
    member = await people.drop_request(league, member, caller.actor)
    return await queries.member(league, reader, member)


@post(
    "/v1/leagues/{league:str}/roster",
    status_code=200,
    guards=[needs("organise"), RateLimit(limits.CREATING)],
    dependencies=query(RosterQuery),
    request_max_body_size=LARGEST_FILE,
    opt={FILE: True},
)
async def import_members(
    league: FromPath[str],
    request: ApiRequest,
    params: NamedDependency[RosterQuery],
    caller: CurrentCaller,
    reader: CurrentReader,
    language: ReadersLanguage,
    commands: Commands,
    rosters: NamedDependency[Rosters],
) -> ImportedRoster:
    """As an organiser: add the people in a CSV file, a list or a workbook, or nobody."""
    file = RosterFile(*await request.file(), params)
    imported = await commands.import_roster(league, caller.actor, file)
    return await rosters.reply(imported, reader, language)


router = Router(
    "/",
    tags=["Leagues"],
    dependencies=READER
    | services(
        commands=LeagueCommands, people=PeopleCommands, rosters=Rosters, queries=LeagueQueries
    ),
    route_handlers=[
        add_member,
        list_members,
        move_member,
        remove_member,
        rename_member,
        merge_member,
        unmerge_member,
        release_member,
        drop_member_request,
        import_members,
    ],
)
