"""The queries and replies of statistics and the beer ledger."""

from datetime import datetime
from typing import Annotated

from litestar.params import QueryParameter

from domain.game.view import Player
from domain.value import Input, Value
from service.http.paging import PageQuery, RankQuery
from service.http.text import id_parameter


class StatisticsQuery(Value, frozen=True):
    league: Annotated[str | None, id_parameter("Only what was played in this league.")] = None


class Figures(Value, frozen=True, kw_only=True):
    games: int
    places: list[int]
    mean_points: float | None
    faults_made: int
    faults_punished: int
    faults_caught: int


class Statistics(Figures, frozen=True):
    """A player's totals over finished games and tables, without practice or voided ones.

    `places` counts first places, then second, and so on. `faults_caught` are those of others.
    """

    player: Player


class MemberStatistics(Figures, frozen=True):
    """As a player's `Statistics`, over all seasons and every account that the member has had."""

    member: str
    player: Player
    name: str
    club: str | None


class MemberStatisticsQuery(RankQuery, frozen=True):
    limit: Annotated[int, QueryParameter(ge=1, le=200)] = 50


class LeagueStatistics(Value, frozen=True):
    """The totals over all seasons, and a page of the present members, by their number of games.

    Of the `games`, those that were not `online` had real cards. `players` have played in any.
    """

    games: int
    online: int
    players: int
    faults_made: int
    faults_punished: int
    items: list[MemberStatistics]
    next: str | None


class DebtsQuery(PageQuery, frozen=True):
    paid: Annotated[
        bool, QueryParameter(description="Those that are paid, in place of the open ones.")
    ] = False


class Payment(Input, frozen=True):
    paid: bool = True


class Party(Value, frozen=True):
    """A member of the debt's league, or else an entrant of its tournament, or else a player.

    `player` is the account or the guest that they have now.
    """

    id: str
    name: str
    player: str


class DebtView(Value, frozen=True):
    """`source` is a game, or a table with real cards. A `forfeit` of null is a beer.

    `debtor` and `creditor` played, and `owed_by` and `owed_to` are who those are now.
    `owed` is false once a ruling, a correction or a merge ends it: it is then listed only if paid.
    `may_mark` says whether you, with this token, may mark it paid or take that back.

    `marked_by` and `marked_at` say who last marked it paid, or took that back, and when. Both are
    null until someone has. A payment from Fero's first release has a time but no `marked_by`.
    """

    id: str
    debtor: Player
    creditor: Player
    owed_by: Party
    owed_to: Party
    forfeit: str | None
    source: str
    league: str | None
    at: datetime
    paid: bool
    owed: bool
    may_mark: bool
    marked_by: Player | None
    marked_by_name: str | None
    marked_at: datetime | None


class DebtList(Value, frozen=True):
    """Newest first."""

    items: list[DebtView]
    next: str | None
