"""The routes under /v1/leagues."""

from domain.league.commands import MoveMember
from domain.staff import RemoveFromStaff
from service.http import limits
from service.http.call import Call, Nothing
from service.http.endpoint import Endpoints
from service.http.paging import RankQuery
from service.leagues import schemas as s
from service.tournaments.replies import TournamentDetails
from service.tournaments.schemas import CompetitionsQuery, NewFixtures

routes = Endpoints("Leagues", scope="organise")


@routes("POST", "/v1/leagues", status=201, limit=limits.CREATING)
async def create_league(call: Call, player: str, body: s.NewLeague) -> s.LeagueDetails:
    """Create a league, as its organiser. Its first season opens at once."""
    state = await call.node.league_commands.create(call.actor, body)
    return await call.node.league_queries.details(state, player)


@routes("GET", "/v1/leagues")
async def list_leagues(call: Call, player: str | None, query: CompetitionsQuery) -> s.LeagueList:
    """List the public leagues, or your own."""
    return await call.node.league_queries.listing(
        call.required(player) if query.mine else None, query
    )


@routes("GET", "/v1/leagues/{league}")
async def get_league(call: Call, player: str | None, league: str) -> s.LeagueDetails:
    """See a league, and your part in it."""
    return await call.node.league_queries.details(
        league, player, show_invite=bool(call.organising(player))
    )


@routes("PUT", "/v1/leagues/{league}/organisers/{member}")
async def appoint_to_league(
    call: Call, player: str, league: str, member: str, body: Nothing
) -> s.LeagueDetails:
    """As an organiser: make a player a co-organiser. An operator can, if all are gone."""
    state = await call.node.league_commands.appoint(league, call.actor, member)
    return await call.node.league_queries.details(state, player)


@routes("DELETE", "/v1/leagues/{league}/organisers/{member}", also=[403, 422])
async def release_from_league(call: Call, player: str, league: str, member: str) -> s.LeagueDetails:
    """As an organiser: take a player off the staff."""
    state = await call.node.league_commands.give(league, call.actor, RemoveFromStaff(member))
    return await call.node.league_queries.details(state, player)


@routes("POST", "/v1/leagues/{league}/members", status=201, scope="read")
async def add_member(call: Call, player: str, league: str, body: s.NewMember) -> s.Member:
    """Join the lowest division or, as an organiser, add a guest to it."""
    call.need("organise" if body.name else "play")
    state, member = await call.node.league_commands.add_member(league, call.actor, body)
    return await call.node.league_queries.member(state, call.organising(player), member)


@routes("GET", "/v1/leagues/{league}/members")
async def list_members(
    call: Call, player: str | None, league: str, query: RankQuery
) -> s.MemberList:
    """List the members, in the order in which they joined."""
    return await call.node.league_queries.members(league, call.organising(player), query)


@routes("PUT", "/v1/leagues/{league}/members/{member}")
async def move_member(
    call: Call, player: str, league: str, member: str, body: s.Placement
) -> s.Member:
    """As an organiser: put a member in another division."""
    state = await call.node.league_commands.give(
        league, call.actor, MoveMember(member, body.division)
    )
    return await call.node.league_queries.member(state, player, member)


@routes("DELETE", "/v1/leagues/{league}/members/{member}", also=[403], scope="read")
async def remove_member(call: Call, player: str, league: str, member: str) -> s.LeagueDetails:
    """Leave the league or, as an organiser, remove a member."""
    call.need("play" if member == player else "organise")
    state = await call.node.league_commands.remove_member(league, call.actor, member)
    return await call.node.league_queries.details(
        state, player, show_invite=bool(call.organising(player))
    )


@routes("POST", "/v1/leagues/{league}/fixtures", status=201, limit=limits.CREATING)
async def schedule_fixtures(
    call: Call, player: str, league: str, body: NewFixtures
) -> TournamentDetails:
    """As an organiser: schedule a division's fixtures. They are run as a tournament."""
    state = await call.node.tournament_commands.create_fixtures(league, call.actor, body)
    return await call.node.tournament_queries.details(state, player)


@routes("POST", "/v1/leagues/{league}/seasons", status=201)
async def open_season(call: Call, player: str, league: str, body: Nothing) -> s.LeagueDetails:
    """As an organiser: close the season, promote and relegate, and open the next."""
    state = await call.node.league_commands.open_season(league, call.actor)
    return await call.node.league_queries.details(state, player)


@routes("GET", "/v1/leagues/{league}/table", etag=True)
async def get_season_table(call: Call, league: str, query: s.TableQuery) -> s.SeasonTable:
    """See a season's table."""
    return await call.node.league_queries.season_table(league, query)


@routes("GET", "/v1/leagues/{league}/ratings", etag=True)
async def list_ratings(call: Call, league: str, query: RankQuery) -> s.RatingList:
    """List the members' ratings, best first."""
    return await call.node.league_queries.ratings(league, query)


@routes("GET", "/v1/leagues/{league}/ratings/{member}")
async def get_rating_history(
    call: Call, league: str, member: str, query: RankQuery
) -> s.RatingHistory:
    """See a player's rating after each of their games, oldest first."""
    return await call.node.league_queries.rating_history(league, member, query)
