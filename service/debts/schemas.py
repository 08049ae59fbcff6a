"""The queries and replies of statistics and the beer ledger."""

from datetime import datetime
from typing import Annotated

from litestar.params import QueryParameter

from domain.game.view import Player
from domain.value import Input, Value
from service.http.paging import PageQuery
from service.http.text import id_parameter


class StatisticsQuery(Value, frozen=True):
    league: Annotated[str | None, id_parameter("Only what was played in this league.")] = None


class Statistics(Value, frozen=True):
    """A player's totals over finished games and tables, without practice or voided ones.

    `places` counts first places, then second, and so on. `faults_caught` are those of others.
    """

    player: Player
    games: int
    places: list[int]
    mean_points: float | None
    faults_made: int
    faults_punished: int
    faults_caught: int


class DebtsQuery(PageQuery, frozen=True):
    paid: Annotated[
        bool, QueryParameter(description="Those that are paid, in place of the open ones.")
    ] = False


class Payment(Input, frozen=True):
    paid: bool = True


class DebtView(Value, frozen=True):
    """`source` is a game, or a table with real cards. A `forfeit` of null is a beer.

    `owed` is false once a ruling or a correction has taken it away: it is then listed only if paid.
    `may_mark` says whether you, with this token, may mark it paid or take that back.

    `marked_by` and `marked_at` say who last marked it paid, or took that back, and when. Both are
    null until someone has. A payment from Fero's first release has a time but no `marked_by`.
    """

    id: str
    debtor: Player
    creditor: Player
    forfeit: str | None
    source: str
    league: str | None
    tournament: str | None
    at: datetime
    paid: bool
    owed: bool
    may_mark: bool
    marked_by: Player | None
    marked_at: datetime | None


class DebtList(Value, frozen=True):
    """Newest first."""

    items: list[DebtView]
    next: str | None
