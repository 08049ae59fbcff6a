"""The routes under /v1/leagues."""

from litestar import Router, delete, get, post, put
from litestar.di import NamedDependency
from litestar.params import FromPath, JSONBody

from domain.league.commands import MoveMember
from domain.staff import RemoveFromStaff
from service.http import limits
from service.http.caller import CurrentCaller
from service.http.dependencies import query, services
from service.http.guards import RateLimit, needs, optional_token, public
from service.http.paging import RankQuery
from service.http.problems import problems
from service.http.request import Nothing
from service.http.responses import WithETag
from service.leagues import schemas as s
from service.leagues.commands import LeagueCommands
from service.leagues.queries import LeagueQueries
from service.tournaments.commands import TournamentCommands
from service.tournaments.queries import TournamentQueries
from service.tournaments.replies import TournamentDetails
from service.tournaments.schemas import CompetitionsQuery, NewFixtures

Commands = NamedDependency[LeagueCommands]
Queries = NamedDependency[LeagueQueries]


@post("/v1/leagues", guards=[needs("organise"), RateLimit(limits.CREATING)])
async def create_league(
    data: JSONBody[s.NewLeague], caller: CurrentCaller, commands: Commands, queries: Queries
) -> s.LeagueDetails:
    """Create a league, as its organiser. Its first season opens at once."""
    state = await commands.create(caller.actor, data)
    return await queries.details(state, caller.player)


@get("/v1/leagues", guards=[optional_token()], dependencies=query(CompetitionsQuery))
async def list_leagues(
    params: NamedDependency[CompetitionsQuery], caller: CurrentCaller, queries: Queries
) -> s.LeagueList:
    """List the public leagues, or your own."""
    return await queries.listing(caller.player if params.mine else None, params)


@get("/v1/leagues/{league:str}", guards=[optional_token()])
async def get_league(
    league: FromPath[str], caller: CurrentCaller, queries: Queries
) -> s.LeagueDetails:
    """See a league, and your part in it."""
    return await queries.details(league, caller.viewer, show_invite=caller.organiser is not None)


@put("/v1/leagues/{league:str}/organisers/{member:str}", guards=[needs("organise")])
async def appoint_to_league(
    league: FromPath[str],
    member: FromPath[str],
    data: JSONBody[Nothing],
    caller: CurrentCaller,
    commands: Commands,
    queries: Queries,
) -> s.LeagueDetails:
    """As an organiser: make a player a co-organiser. An operator can, if all are gone."""
    state = await commands.appoint(league, caller.actor, member)
    return await queries.details(state, caller.player)


@delete(
    "/v1/leagues/{league:str}/organisers/{member:str}",
    status_code=200,
    guards=[needs("organise")],
    responses=problems(422),
)
async def release_from_league(
    league: FromPath[str],
    member: FromPath[str],
    caller: CurrentCaller,
    commands: Commands,
    queries: Queries,
) -> s.LeagueDetails:
    """As an organiser: take a player off the staff."""
    state = await commands.give(league, caller.actor, RemoveFromStaff(member))
    return await queries.details(state, caller.player)


@post("/v1/leagues/{league:str}/members", guards=[needs("read")])
async def add_member(
    league: FromPath[str],
    data: JSONBody[s.NewMember],
    caller: CurrentCaller,
    commands: Commands,
    queries: Queries,
) -> s.Member:
    """Join the lowest division or, as an organiser, add a guest to it."""
    caller.require("organise" if data.name else "play")
    state, member = await commands.add_member(league, caller.actor, data)
    return await queries.member(state, caller.organiser, member)


@get("/v1/leagues/{league:str}/members", guards=[optional_token()], dependencies=query(RankQuery))
async def list_members(
    league: FromPath[str],
    params: NamedDependency[RankQuery],
    caller: CurrentCaller,
    queries: Queries,
) -> s.MemberList:
    """List the members, in the order in which they joined."""
    return await queries.members(league, caller.organiser, params)


@put("/v1/leagues/{league:str}/members/{member:str}", guards=[needs("organise")])
async def move_member(
    league: FromPath[str],
    member: FromPath[str],
    data: JSONBody[s.Placement],
    caller: CurrentCaller,
    commands: Commands,
    queries: Queries,
) -> s.Member:
    """As an organiser: put a member in another division."""
    state = await commands.give(league, caller.actor, MoveMember(member, data.division))
    return await queries.member(state, caller.player, member)


@delete("/v1/leagues/{league:str}/members/{member:str}", status_code=200, guards=[needs("read")])
async def remove_member(
    league: FromPath[str],
    member: FromPath[str],
    caller: CurrentCaller,
    commands: Commands,
    queries: Queries,
) -> s.LeagueDetails:
    """Leave the league or, as an organiser, remove a member."""
    caller.require("play" if member == caller.player else "organise")
    state = await commands.remove_member(league, caller.actor, member)
    return await queries.details(state, caller.player, show_invite=caller.organiser is not None)


@post("/v1/leagues/{league:str}/fixtures", guards=[needs("organise"), RateLimit(limits.CREATING)])
async def schedule_fixtures(
    league: FromPath[str],
    data: JSONBody[NewFixtures],
    caller: CurrentCaller,
    tournament_commands: NamedDependency[TournamentCommands],
    tournament_queries: NamedDependency[TournamentQueries],
) -> TournamentDetails:
    """As an organiser: schedule a division's fixtures. They are run as a tournament."""
    state = await tournament_commands.create_fixtures(league, caller.actor, data)
    return await tournament_queries.details(state, caller.player)


@post("/v1/leagues/{league:str}/seasons", guards=[needs("organise")])
async def open_season(
    league: FromPath[str],
    data: JSONBody[Nothing],
    caller: CurrentCaller,
    commands: Commands,
    queries: Queries,
) -> s.LeagueDetails:
    """As an organiser: close the season, promote and relegate, and open the next."""
    state = await commands.open_season(league, caller.actor)
    return await queries.details(state, caller.player)


@get(
    "/v1/leagues/{league:str}/table",
    guards=[public],
    dependencies=query(s.TableQuery),
    response_class=WithETag,
)
async def get_season_table(
    league: FromPath[str], params: NamedDependency[s.TableQuery], queries: Queries
) -> s.SeasonTable:
    """See a season's table."""
    return await queries.season_table(league, params)


@get(
    "/v1/leagues/{league:str}/ratings",
    guards=[public],
    dependencies=query(RankQuery),
    response_class=WithETag,
)
async def list_ratings(
    league: FromPath[str], params: NamedDependency[RankQuery], queries: Queries
) -> s.RatingList:
    """List the members' ratings, best first."""
    return await queries.ratings(league, params)


@get(
    "/v1/leagues/{league:str}/ratings/{member:str}", guards=[public], dependencies=query(RankQuery)
)
async def get_rating_history(
    league: FromPath[str],
    member: FromPath[str],
    params: NamedDependency[RankQuery],
    queries: Queries,
) -> s.RatingHistory:
    """See a player's rating after each of their games, oldest first."""
    return await queries.rating_history(league, member, params)


router = Router(
    "/",
    tags=["Leagues"],
    dependencies=services(
        commands=LeagueCommands,
        queries=LeagueQueries,
        tournament_commands=TournamentCommands,
        tournament_queries=TournamentQueries,
    ),
    route_handlers=[
        create_league,
        list_leagues,
        get_league,
        appoint_to_league,
        release_from_league,
        add_member,
        list_members,
        move_member,
        remove_member,
        schedule_fixtures,
        open_season,
        get_season_table,
        list_ratings,
        get_rating_history,
    ],
)
