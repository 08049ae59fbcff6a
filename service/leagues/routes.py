"""The routes under /v1/leagues."""

from functools import partial

from msgspec.structs import replace

from domain.league import decide
from domain.league.state import League
from domain.staff import appoint
from infra.projections.game_listings import PUBLIC
from service.http import limits
from service.http.call import Call, Nothing
from service.http.endpoint import Endpoints
from service.http.paging import RankQuery, cut_ranks
from service.leagues import schemas as s
from service.tournaments.schemas import CompetitionsQuery
from service.tournaments.views import TournamentDetails

routes = Endpoints("Leagues", scope="organise")


@routes("POST", "/v1/leagues", status=201, limit=limits.CREATING)
async def create_league(call: Call, player: str, body: s.NewLeague) -> s.LeagueDetails:
    """Create a league, as its organiser. Its first season opens at once."""
    return await _details(call, await call.node.secretary.create(player, body, call.key), player)


@routes("GET", "/v1/leagues")
async def list_leagues(call: Call, player: str | None, query: CompetitionsQuery) -> s.LeagueList:
    """List the public leagues, or your own."""
    return await call.node.yearbook.listing(call.required(player) if query.mine else PUBLIC, query)


@routes("GET", "/v1/leagues/{league}")
async def get_league(call: Call, player: str | None, league: str) -> s.LeagueDetails:
    """See a league, and your part in it."""
    return await _details(call, await call.node.leagues.current(league), player)


@routes("PUT", "/v1/leagues/{league}/organisers/{member}")
async def appoint_to_league(
    call: Call, player: str, league: str, member: str, body: Nothing
) -> s.LeagueDetails:
    """As an organiser: make a player a co-organiser. An operator can, if all are gone."""
    await call.node.players.account(member)
    staff = (await call.node.leagues.current(league)).staff
    gone = await call.node.departures.stood_in_for(staff, player)
    change = partial(appoint, by=player, player=member, role="organiser", in_place_of=gone)
    update = await call.node.leagues.command(league, player, change)
    return await _details(call, update.state, player)


@routes("DELETE", "/v1/leagues/{league}/organisers/{member}", also=[403, 422])
async def release_from_league(call: Call, player: str, league: str, member: str) -> s.LeagueDetails:
    """As an organiser: take a player off the staff."""
    change = partial(appoint, by=player, player=member, role=None)
    update = await call.node.leagues.command(league, player, change)
    return await _details(call, update.state, player)


@routes("POST", "/v1/leagues/{league}/members", status=201, scope="read")
async def add_member(call: Call, player: str, league: str, body: s.NewMember) -> s.Member:
    """Join the lowest division or, as an organiser, add a guest to it."""
    call.need("organise" if body.name else "play")
    state, member = await call.node.secretary.admit(league, player, body, call.key)
    return (await call.node.yearbook.members(state, call.organising(player), [member]))[0]


@routes("GET", "/v1/leagues/{league}/members")
async def list_members(
    call: Call, player: str | None, league: str, query: RankQuery
) -> s.MemberList:
    """List the members, in the order in which they joined."""
    state = await call.node.leagues.current(league)
    page, next_ = cut_ranks(list(state.members), query)
    return s.MemberList(
        await call.node.yearbook.members(state, call.organising(player), [id_ for _, id_ in page]),
        next_,
    )


@routes("PUT", "/v1/leagues/{league}/members/{member}")
async def move_member(
    call: Call, player: str, league: str, member: str, body: s.Placement
) -> s.Member:
    """As an organiser: put a member in another division."""
    move = partial(decide.move, by=player, player=member, division=body.division)
    state = (await call.node.leagues.command(league, player, move)).state
    return (await call.node.yearbook.members(state, call.organising(player), [member]))[0]


@routes("DELETE", "/v1/leagues/{league}/members/{member}", also=[403], scope="read")
async def remove_member(call: Call, player: str, league: str, member: str) -> s.LeagueDetails:
    """Leave the league or, as an organiser, remove a member."""
    call.need("play" if member == player else "organise")
    if player in (await call.node.leagues.current(league)).staff:
        await call.node.departures.check_impartial(league, player, member)
    update = await call.node.leagues.command(
        league, player, partial(decide.remove, by=player, player=member)
    )
    return await _details(call, update.state, player)


@routes("POST", "/v1/leagues/{league}/fixtures", status=201, limit=limits.CREATING)
async def schedule_fixtures(
    call: Call, player: str, league: str, body: s.NewFixtures
) -> TournamentDetails:
    """As an organiser: schedule a division's fixtures. They are run as a tournament."""
    t = await call.node.secretary.schedule(league, player, body, call.key)
    return await call.node.board.details(t, player)


@routes("POST", "/v1/leagues/{league}/seasons", status=201)
async def open_season(call: Call, player: str, league: str, body: Nothing) -> s.LeagueDetails:
    """As an organiser: close the season, promote and relegate, and open the next."""
    state = await call.node.secretary.open_season(league, player, call.key)
    return await _details(call, state, player)


@routes("GET", "/v1/leagues/{league}/table", etag=True)
async def get_season_table(call: Call, league: str, query: s.TableQuery) -> s.SeasonTable:
    """See a season's table."""
    return await call.node.yearbook.table(await call.node.leagues.current(league), query)


@routes("GET", "/v1/leagues/{league}/ratings", etag=True)
async def list_ratings(call: Call, league: str, query: RankQuery) -> s.RatingList:
    """List the members' ratings, best first."""
    return await call.node.yearbook.ratings(await call.node.leagues.current(league), query)


@routes("GET", "/v1/leagues/{league}/ratings/{member}")
async def get_rating_history(
    call: Call, league: str, member: str, query: RankQuery
) -> s.RatingHistory:
    """See a player's rating after each of their games, oldest first."""
    return await call.node.yearbook.history(await call.node.leagues.current(league), member, query)


async def _details(call: Call, league: League, player: str | None) -> s.LeagueDetails:
    details = await call.node.yearbook.details(league, player)
    return details if call.organising(player) else replace(details, invite=None)
