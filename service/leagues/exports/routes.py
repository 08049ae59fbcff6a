"""The routes that give a league as files."""

from typing import cast

from litestar import MediaType, Response, Router, get
from litestar.di import NamedDependency
from litestar.params import FromPath

from service.http import limits
from service.http.caller import CurrentCaller
from service.http.dependencies import query, services
from service.http.guards import RateLimit, optional_token, public
from service.http.language import ReadersLanguage
from service.http.prepared import attachment
from service.http.problems import problems
from service.http.responses import CSV
from service.leagues.exports.queries import LeagueExports
from service.leagues.exports.schemas import LeagueExport
from service.leagues.queries import LeagueQueries
from service.leagues.schemas import SeasonQuery
from service.leagues.standings import LeagueStandings

Exports = NamedDependency[LeagueExports]
Standings = NamedDependency[LeagueStandings]

_LIMIT = RateLimit(limits.EXPORTS)


@get(
    "/v1/leagues/{league:str}/table.csv",
    guards=[public, _LIMIT],
    dependencies=query(SeasonQuery),
    media_type=CSV,
)
async def export_season_table(
    league: FromPath[str],
    params: NamedDependency[SeasonQuery],
    language: ReadersLanguage,
    standings: Standings,
) -> Response[bytes]:
    """Download a season's table for a spreadsheet, in the language of Accept-Language."""
    return attachment(
        "table.csv", await standings.table_sheet(league, params.season, language), CSV
    )


@get("/v1/leagues/{league:str}/ratings.csv", guards=[public, _LIMIT], media_type=CSV)
async def export_ratings(
    league: FromPath[str], language: ReadersLanguage, standings: Standings
) -> Response[bytes]:
    """Download the ratings for a spreadsheet."""
    return attachment("ratings.csv", await standings.ratings_sheet(league, language), CSV)


@get("/v1/leagues/{league:str}/members.csv", guards=[public, _LIMIT], media_type=CSV)
async def export_members(
    league: FromPath[str], language: ReadersLanguage, queries: NamedDependency[LeagueQueries]
) -> Response[bytes]:
    """Download the members for a spreadsheet."""
    return attachment("members.csv", await queries.members_sheet(league, language), CSV)


@get(
    "/v1/leagues/{league:str}/results.csv",
    guards=[optional_token(), _LIMIT],
    media_type=CSV,
    responses=problems(403),
)
async def export_league_results(
    league: FromPath[str], language: ReadersLanguage, caller: CurrentCaller, exports: Exports
) -> Response[bytes]:
    """Download every result of every season. If the league is by invitation, as a member."""
    return attachment("results.csv", await exports.results(league, caller.viewer, language), CSV)


@get(
    "/v1/leagues/{league:str}/export.json",
    guards=[optional_token(), _LIMIT],
    responses=problems(403),
)
async def export_league(
    league: FromPath[str], caller: CurrentCaller, exports: Exports
) -> Response[LeagueExport]:
    """Download the whole league as one file. If it is by invitation, as a member."""
    file = attachment("export.json", await exports.whole(league, caller.viewer), MediaType.JSON)
    return cast("Response[LeagueExport]", file)


router = Router(
    "/",
    tags=["Leagues"],
    dependencies=services(exports=LeagueExports, standings=LeagueStandings, queries=LeagueQueries),
    route_handlers=[
        export_season_table,
        export_ratings,
        export_members,
        export_league_results,
        export_league,
    ],
)
