"""The routes that show how a tournament stands: as JSON, as streams and as spreadsheets."""

from litestar import Router, get
from litestar.di import NamedDependency
from litestar.params import FromPath

from service.competitions.clubs import ClubStandings
from service.http import limits
from service.http.caller import CurrentCaller
from service.http.dependencies import query, services
from service.http.guards import RateLimit, optional_token, public
from service.http.language import ReadersLanguage
from service.http.paging import RankQuery
from service.http.prepared import PreparedResponse, Revalidated, attachment
from service.http.responses import CSV
from service.http.sse import SSE, SseResponse
from service.tournaments import exports
from service.tournaments import replies as r
from service.tournaments import schemas as s
from service.tournaments.feeds import TournamentFeeds
from service.tournaments.pages import TournamentPages

Pages = NamedDependency[TournamentPages]


@get(
    "/v1/tournaments/{tournament:str}/standings",
    guards=[optional_token()],
    dependencies=query(s.StandingsQuery),
)
async def get_standings(
    tournament: FromPath[str],
    params: NamedDependency[s.StandingsQuery],
    caller: CurrentCaller,
    pages: Pages,
) -> Revalidated[r.Standings]:
    """See the standings, with each tie-break and its workings."""
    return Revalidated(await pages.standings(tournament, params, caller.viewer))


@get(
    "/v1/tournaments/{tournament:str}/standings/stream",
    guards=[optional_token()],
    dependencies=query(s.StandingsQuery),
    media_type=SSE,
)
async def follow_standings(
    tournament: FromPath[str],
    params: NamedDependency[s.StandingsQuery],
    caller: CurrentCaller,
    feeds: NamedDependency[TournamentFeeds],
) -> SseResponse[r.Standings]:
    """Get the standings as Server-Sent Events: now, and whenever they change."""
    return SseResponse(await feeds.standings(tournament, params, caller.viewer))


@get(
    "/v1/tournaments/{tournament:str}/seating/stream",
    guards=[optional_token()],
    dependencies=query(s.SeatingQuery),
    media_type=SSE,
)
async def follow_seating(
    tournament: FromPath[str],
    params: NamedDependency[s.SeatingQuery],
    feeds: NamedDependency[TournamentFeeds],
) -> SseResponse[r.Seating]:
    """Get the latest round, with its results, as Server-Sent Events."""
    return SseResponse(await feeds.seating(tournament, params))


@get(
    "/v1/tournaments/{tournament:str}/clubs",
    guards=[public],
    dependencies=query(RankQuery),
)
async def get_club_standings(
    tournament: FromPath[str], params: NamedDependency[RankQuery], pages: Pages
) -> Revalidated[ClubStandings]:
    """See the clubs, ranked by the points of their best three entrants."""
    return Revalidated(await pages.clubs(tournament, params))


@get(
    "/v1/tournaments/{tournament:str}/standings.csv",
    guards=[optional_token(), RateLimit(limits.EXPORTS)],
    media_type=CSV,
)
async def export_standings(
    tournament: FromPath[str],
    caller: CurrentCaller,
    language: ReadersLanguage,
    pages: Pages,
) -> PreparedResponse[bytes]:
    """Download the standings for a spreadsheet, in the language of Accept-Language."""
    sheet = await pages.standings_sheet(tournament, caller.viewer, language)
    return attachment("standings.csv", sheet, CSV)


@get(
    "/v1/tournaments/{tournament:str}/seating.csv",
    guards=[optional_token(), RateLimit(limits.EXPORTS)],
    media_type=CSV,
)
async def export_seating(
    tournament: FromPath[str], caller: CurrentCaller, language: ReadersLanguage, pages: Pages
) -> PreparedResponse[bytes]:
    """Download every round's seating for a spreadsheet."""
    sheet = await pages.table_sheet(tournament, exports.seating, caller.viewer, language)
    return attachment("seating.csv", sheet, CSV)


@get(
    "/v1/tournaments/{tournament:str}/results.csv",
    guards=[optional_token(), RateLimit(limits.EXPORTS)],
    media_type=CSV,
)
async def export_results(
    tournament: FromPath[str], caller: CurrentCaller, language: ReadersLanguage, pages: Pages
) -> PreparedResponse[bytes]:
    """Download every table's result for a spreadsheet."""
    sheet = await pages.table_sheet(tournament, exports.results, caller.viewer, language)
    return attachment("results.csv", sheet, CSV)


router = Router(
    "/",
    tags=["Tournaments"],
    dependencies=services(pages=TournamentPages, feeds=TournamentFeeds),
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
