"""The routes that say who changed what, and when."""

from litestar import Router, get
from litestar.di import NamedDependency
from litestar.params import FromPath

from service.competitions.history.queries import HistoryQueries
from service.competitions.history.schemas import History, HistoryQuery
from service.http.caller import CurrentCaller
from service.http.dependencies import query, services
from service.http.guards import needs
from service.http.language import ReadersLanguage
from service.http.problems import problems

Queries = NamedDependency[HistoryQueries]
Params = NamedDependency[HistoryQuery]


@get(
    "/v1/tournaments/{tournament:str}/history",
    tags=["Tournaments"],
    guards=[needs("read")],
    responses=problems(403),
)
async def get_tournament_history(
    tournament: FromPath[str],
    params: Params,
    caller: CurrentCaller,
    language: ReadersLanguage,
    queries: Queries,
) -> History:
    """As an entrant or one of the staff: see who changed what, and when."""
    return await queries.of_tournament(tournament, caller.player, params, language)


@get(
    "/v1/leagues/{league:str}/history",
    tags=["Leagues"],
    guards=[needs("read")],
    responses=problems(403),
)
async def get_league_history(
    league: FromPath[str],
    params: Params,
    caller: CurrentCaller,
    language: ReadersLanguage,
    queries: Queries,
) -> History:
    """As a member or an organiser: see who changed what, and when."""
    return await queries.of_league(league, caller.player, params, language)


router = Router(
    "/",
    dependencies=services(queries=HistoryQueries) | query(HistoryQuery),
    route_handlers=[get_tournament_history, get_league_history],
)
