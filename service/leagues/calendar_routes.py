"""The route from which calendar apps fetch a league's dates."""

from typing import Annotated

from litestar import Response, Router, get
from litestar.di import NamedDependency
from litestar.params import FromPath, QueryParameter

from domain.value import Value
from service.competitions.reader import READER, CurrentReader
from service.http import limits
from service.http.dependencies import query, services
from service.http.guards import RateLimit, public
from service.http.language import ReadersLanguage
from service.http.prepared import PreparedResponse
from service.leagues import ics
from service.leagues.calendar import LeagueCalendars
from service.locales.catalogues import best_language


class CalendarQuery(Value, frozen=True):
    lang: Annotated[
        str | None,
        QueryParameter(max_length=35, description="In place of Accept-Language, such as `cs`."),
    ] = None


@get(
    "/v1/leagues/{league:str}/calendar.ics",
    guards=[public, RateLimit(limits.EXPORTS)],
    dependencies=query(CalendarQuery),
    media_type=ics.MEDIA_TYPE,
)
async def get_league_calendar(
    league: FromPath[str],
    params: NamedDependency[CalendarQuery],
    language: ReadersLanguage,
    reader: CurrentReader,
    calendars: NamedDependency[LeagueCalendars],
) -> Response[bytes]:
    """Subscribe to the dates of its tournaments and the deadlines of its fixtures."""
    chosen = best_language(params.lang) if params.lang else language
    return PreparedResponse(await calendars.file(league, reader.site, chosen), ics.MEDIA_TYPE)


router = Router(
    "/",
    tags=["Leagues"],
    dependencies=services(calendars=LeagueCalendars) | READER,
    route_handlers=[get_league_calendar],
)
