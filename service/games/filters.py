"""The filters that the list of games and the download of records share."""

import re
from dataclasses import dataclass
from datetime import datetime
from typing import Annotated

from litestar.params import QueryParameter

from domain.instants import DAY, LAST_INSTANT, milliseconds
from domain.refusal import Refusal
from domain.value import Value
from infra.database import Database
from infra.projections import competition_listings
from infra.projections.game_selection import Selection, lists_open_to
from infra.stores import operators
from infra.stores.players import Players, no_such_player
from service.http.caller import Caller
from service.http.dependencies import query
from service.http.text import id_parameter

_DATE = r"[0-9]{4}-[0-9]{2}-[0-9]{2}"
_TIME = re.compile(rf"({_DATE})(?:[Tt ]([0-9]{{2}}:[0-9:.]+)([Zz]|[-+ ][0-9:]{{2,5}})?)?")

_SINCE = QueryParameter(
    max_length=40,
    description="Games that ended on this day (2027-03-01, in UTC) or at this time "
    "(2027-03-01T18:00+01:00), or later. One that is not over goes by its creation.",
)
_UNTIL = QueryParameter(max_length=40, description="Up to the end of this day, or up to this time.")


class Filters(Value, frozen=True):
    player: Annotated[str | None, id_parameter("Games in which this player sat, or `me`.")] = None
    league: Annotated[str | None, id_parameter("A league's games, and its tournaments'.")] = None
    tournament: Annotated[str | None, id_parameter("A tournament's games.")] = None
    since: Annotated[str | None, _SINCE] = None
    until: Annotated[str | None, _UNTIL] = None


FILTERS = query(Filters, "filters")
"""A route's dependencies, which give it `filters`."""


@dataclass
class GameFilters:
    database: Database
    players: Players

    async def selection(self, filters: Filters, caller: Caller) -> Selection:
        """Returns what the filters select, among all games. Refuses an id that is unknown."""
        since = _instant("since", filters.since, 0) if filters.since else 0
        until = _instant("until", filters.until, DAY) if filters.until else LAST_INSTANT
        if since >= until:
            raise Refusal("malformed", "since_after_until")
        player = caller.player if filters.player == "me" else filters.player
        if player and not await self.players.names([player]):
            raise no_such_player(player)
        if filters.league and not await self._exists("l_", filters.league):
            raise Refusal("not_found", "league")
        if filters.tournament and not await self._exists("t_", filters.tournament):
            raise Refusal("not_found", "tournament")
        lists = [*filter(None, (filters.tournament, player, filters.league))]
        return Selection(lists, None, since, until)

    async def open_to(self, caller: Caller, selection: Selection) -> Selection:
        """Narrows a selection to the games that `Access.game` would show to the caller.

        A token without `read` does not get those that its player only referees.
        """
        lists = lists_open_to(caller.viewer)
        if caller.verified and caller.verified.allows("read"):
            if await operators.is_operator(self.database, caller.player):
                return selection
            lists += await competition_listings.staffed_by(self.database, caller.player)
        return selection._replace(on_any=lists)

    async def _exists(self, prefix: str, id_: str) -> bool:
        return id_.startswith(prefix) and await competition_listings.exists(self.database, id_)


def _instant(name: str, text: str, into_day: int) -> int:
    """Reads a time, or a day and goes that far into it. In a query, a `+` arrives as a space."""
    try:
        if not (match := _TIME.fullmatch(text)):
            raise ValueError(text)
        day, time, zone = match.groups()
        zone = (zone or "Z").upper().replace(" ", "+")
        moment = datetime.fromisoformat(f"{day}T{time or '00:00'}{zone}")
    except ValueError:
        raise Refusal("malformed", "date_parameter", name=name) from None
    return min(max(0, milliseconds(moment.timestamp()) + (0 if time else into_day)), LAST_INSTANT)
