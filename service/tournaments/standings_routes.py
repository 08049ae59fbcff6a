"""The routes that show how a tournament stands: as JSON, as streams and as spreadsheets."""

from litestar import Response, Router, get
from litestar.di import NamedDependency
from litestar.params import FromPath

from service.competitions.clubs import ClubStandings
from service.http import limits
from service.http.caller import CurrentCaller
from service.http.dependencies import query, services
from service.http.guards import RateLimit, optional_token, public
from service.http.language import ReadersLanguage
from service.http.paging import RankQuery
from service.http.responses import CSV, WithETag, download
from service.http.sse import SSE, SseResponse
from service.tournaments import exports
from service.tournaments import replies as r
from service.tournaments.feeds import TournamentFeeds
from service.tournaments.queries import TournamentQueries
from service.tournaments.standings_queries import StandingsQueries

Queries = NamedDependency[TournamentQueries]
Standings = NamedDependency[StandingsQueries]


@get(
    "/v1/tournaments/{tournament:str}/standings",
    guards=[optional_token()],
    dependencies=query(RankQuery),
    response_class=WithETag,
)
async def get_standings(
    tournament: FromPath[str],
    params: NamedDependency[RankQuery],
    caller: CurrentCaller,
    standings: Standings,
) -> r.Standings:
    """See the standings, with each tie-break and its workings."""
    return await standings.standings(tournament, params, caller.viewer)


@get(
    "/v1/tournaments/{tournament:str}/standings/stream",
    guards=[optional_token()],
    dependencies=query(RankQuery),
    media_type=SSE,
)
async def follow_standings(
    tournament: FromPath[str],
    params: NamedDependency[RankQuery],
    caller: CurrentCaller,
    feeds: NamedDependency[TournamentFeeds],
) -> SseResponse[r.Standings]:
    """Get the standings as Server-Sent Events: now, and whenever they change."""
    return SseResponse(await feeds.standings(tournament, params, caller.viewer))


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
    tournament: FromPath[str], params: NamedDependency[RankQuery], standings: Standings
) -> ClubStandings:
    """See the clubs, ranked by the points of their best three entrants."""
    return await standings.clubs(tournament, params)


@get(
    "/v1/tournaments/{tournament:str}/standings.csv",
    guards=[optional_token(), RateLimit(limits.EXPORTS)],
    media_type=CSV,
)
async def export_standings(
    tournament: FromPath[str],
    caller: CurrentCaller,
    language: ReadersLanguage,
    standings: Standings,
) -> Response[bytes]:
    """Download the standings for a spreadsheet, in the language of Accept-Language."""
    rows = await standings.all_standings(tournament, caller.viewer)
    return download("standings.csv", exports.standings(rows, language))


@get(
    "/v1/tournaments/{tournament:str}/seating.csv",
    guards=[optional_token(), RateLimit(limits.EXPORTS)],
    media_type=CSV,
)
async def export_seating(
    tournament: FromPath[str], caller: CurrentCaller, language: ReadersLanguage, queries: Queries
) -> Response[bytes]:
    """Download every round's seating for a spreadsheet."""
    tables, identities = await queries.all_tables(tournament, caller.viewer)
    return download("seating.csv", exports.seating(tables, identities, language))


@get(
    "/v1/tournaments/{tournament:str}/results.csv",
    guards=[optional_token(), RateLimit(limits.EXPORTS)],
    media_type=CSV,
)
async def export_results(
    tournament: FromPath[str], caller: CurrentCaller, language: ReadersLanguage, queries: Queries
) -> Response[bytes]:
    """Download every table's result for a spreadsheet."""
    tables, identities = await queries.all_tables(tournament, caller.viewer)
    return download("results.csv", exports.results(tables, identities, language))


router = Router(
    "/",
    tags=["Tournaments"],
    dependencies=services(
        queries=TournamentQueries, standings=StandingsQueries, feeds=TournamentFeeds
    ),
    route_handlers=[
        get_standings,
        get_club_standings,
        follow_standings,
        follow_seating,
        export_standings,
        export_seating,
        export_results,
    ],
)
