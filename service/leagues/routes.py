"""The routes that run a league, and show its tables."""

from litestar import Router, delete, get, patch, post, put
from litestar.di import NamedDependency
from litestar.params import FromPath, JSONBody

from domain.league.commands import Reopen
from domain.staff import RemoveFromStaff
from service.competitions.clubs import ClubStandings
from service.http import limits
from service.http.caller import CurrentCaller
from service.http.dependencies import query, services
from service.http.guards import RateLimit, needs, optional_token, public
from service.http.paging import RankQuery
from service.http.prepared import Revalidated
from service.http.problems import problems
from service.http.request import Nothing
from service.leagues import schemas as s
from service.leagues.commands import LeagueCommands
from service.leagues.queries import LeagueQueries
from service.leagues.standings import LeagueStandings
from service.tournaments.commands import TournamentCommands
from service.tournaments.queries import TournamentQueries
from service.tournaments.replies import TournamentDetails
from service.tournaments.schemas import CompetitionsQuery, NewFixtures

Commands = NamedDependency[LeagueCommands]
Queries = NamedDependency[LeagueQueries]
Standings = NamedDependency[LeagueStandings]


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


@patch("/v1/leagues/{league:str}", guards=[needs("organise")], responses=problems(409))
async def change_league(
    league: FromPath[str],
    data: JSONBody[s.LeagueChanges],
    caller: CurrentCaller,
    commands: Commands,
    queries: Queries,
) -> s.LeagueDetails:
    """As an organiser: change the name or the settings."""
    state = await commands.change(league, caller.actor, data)
    return await queries.details(state, caller.player)


@delete(
    "/v1/leagues/{league:str}", status_code=200, guards=[needs("organise")], responses=problems(422)
)
async def cancel_league(
    league: FromPath[str],
    caller: CurrentCaller,
    commands: Commands,
    queries: Queries,
) -> s.LeagueDetails:
    """As an organiser: cancel one made by mistake. Only its organisers still have it listed."""
    state = await commands.cancel(league, caller.actor)
    return await queries.details(state, caller.player)


@post("/v1/leagues/{league:str}/reopen", status_code=200, guards=[needs("organise")])
async def reopen_league(
    league: FromPath[str],
    data: JSONBody[Nothing],
    caller: CurrentCaller,
    commands: Commands,
    queries: Queries,
) -> s.LeagueDetails:
    """As an organiser: undo its cancellation."""
    state = await commands.give(league, caller.actor, Reopen())
    return await queries.details(state, caller.player)


@post("/v1/leagues/{league:str}/invite", status_code=200, guards=[needs("organise")])
async def renew_league_invite(
    league: FromPath[str],
    data: JSONBody[Nothing],
    caller: CurrentCaller,
    commands: Commands,
    queries: Queries,
) -> s.LeagueDetails:
    """As an organiser: get a new invite. The old one admits nobody from now on."""
    state = await commands.renew_invite(league, caller.actor)
    return await queries.details(state, caller.player)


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
    """As an organiser: take a player off the staff, here and in all its tournaments."""
    state = await commands.change_staff(league, caller.actor, RemoveFromStaff(member))
    return await queries.details(state, caller.player)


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


@post("/v1/leagues/{league:str}/seasons", guards=[needs("organise")], responses=problems(409))
async def open_season(
    league: FromPath[str],
    data: JSONBody[s.Closing],
    caller: CurrentCaller,
    commands: Commands,
    queries: Queries,
) -> s.LeagueDetails:
    """As an organiser: close the season, promote and relegate, and open the next."""
    state = await commands.open_season(league, caller.actor, data.season)
    return await queries.details(state, caller.player)


@post(
    "/v1/leagues/{league:str}/seasons/{number:int}/reopen",
    status_code=200,
    guards=[needs("organise")],
)
async def reopen_season(
    league: FromPath[str],
    number: FromPath[int],
    data: JSONBody[Nothing],
    caller: CurrentCaller,
    commands: Commands,
    queries: Queries,
) -> s.LeagueDetails:
    """As an organiser: undo the closing of the last season, and its moves."""
    state = await commands.reopen_season(league, caller.actor, number)
    return await queries.details(state, caller.player)


@get("/v1/leagues/{league:str}/table", guards=[public], dependencies=query(s.DivisionQuery))
async def get_season_table(
    league: FromPath[str], params: NamedDependency[s.DivisionQuery], standings: Standings
) -> Revalidated[s.SeasonTable]:
    """See a season's table, or one division of it."""
    return Revalidated(await standings.table(league, params))


@get("/v1/leagues/{league:str}/clubs", guards=[public], dependencies=query(s.TableQuery))
async def get_season_clubs(
    league: FromPath[str], params: NamedDependency[s.TableQuery], standings: Standings
) -> Revalidated[ClubStandings]:
    """See a season's clubs, ranked by the points of their best three members."""
    return Revalidated(await standings.clubs(league, params))


@get("/v1/leagues/{league:str}/ratings", guards=[public], dependencies=query(RankQuery))
async def list_ratings(
    league: FromPath[str], params: NamedDependency[RankQuery], standings: Standings
) -> Revalidated[s.RatingList]:
    """List the members' ratings, best first."""
    return Revalidated(await standings.ratings(league, params))


@get(
    "/v1/leagues/{league:str}/ratings/{member:str}", guards=[public], dependencies=query(RankQuery)
)
async def get_rating_history(
    league: FromPath[str],
    member: FromPath[str],
    params: NamedDependency[RankQuery],
    standings: Standings,
) -> s.RatingHistory:
    """See a member's rating after each of their games, oldest first."""
    return await standings.rating_history(league, member, params)


router = Router(
    "/",
    tags=["Leagues"],
    dependencies=services(
        commands=LeagueCommands,
        queries=LeagueQueries,
        standings=LeagueStandings,
        tournament_commands=TournamentCommands,
        tournament_queries=TournamentQueries,
    ),
    route_handlers=[
        create_league,
        list_leagues,
        get_league,
        appoint_to_league,
        release_from_league,
        change_league,
        cancel_league,
        reopen_league,
        renew_league_invite,
        reopen_season,
        schedule_fixtures,
        open_season,
        get_season_table,
        get_season_clubs,
        list_ratings,
        get_rating_history,
    ],
)
