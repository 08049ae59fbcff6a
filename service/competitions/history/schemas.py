"""The query and the reply of a history."""

from datetime import datetime
from typing import Annotated

from litestar.params import QueryParameter

from domain.value import Value
from service.competitions.schemas import NamedId


class HistoryQuery(Value, frozen=True):
    after: Annotated[
        int | None, QueryParameter(ge=1, lt=2**31, description="The `next` of the previous page.")
    ] = None
    limit: Annotated[
        int, QueryParameter(ge=1, le=100, description="A page runs on to the end of a change.")
    ] = 50


class HistoryEntry(Value, frozen=True):
    """Events of one `type` that one change made, of which `seq` is the last.

    `by` is a player, or null for the server. `people` and `tables` are the ids of the members or
    entrants and of the tables that it is about. `from_league` marks a copy of a league's change.
    `times` has each time as `text` writes it, in UTC, so that you can put a local one in its place.
    """

    seq: int
    at: datetime
    by: NamedId | None
    type: str
    people: list[str]
    tables: list[str]
    from_league: bool
    text: str
    times: dict[str, datetime]


class History(Value, frozen=True):
    """Newest first. `league` is that of a tournament, if you may read its history too."""

    items: list[HistoryEntry]
    next: str | None
    league: str | None
