"""The bodies and replies of the league routes."""

from datetime import datetime
from typing import Annotated

from litestar.params import QueryParameter
from msgspec import Meta

from domain.game.rules import HouseRules
from domain.game.view import Player
from domain.league.events import LeagueSettings
from domain.staff import Role, SignUp
from domain.value import Input, Value
from service.games.schemas import RuleChoices
from service.http.paging import RankQuery
from service.http.text import Code, Name, clean_names
from service.tournaments.replies import ClaimLink, StaffMember
from service.tournaments.schemas import Division


class NewLeague(Input, frozen=True):
    """A member's `best_of` results count in a season. `movers` go up and down at its end.

    Its games, tournaments and fixtures are played by its `rules`, unless they choose others.
    """

    name: Name
    public: bool = False
    signup: SignUp = "open"
    divisions: Division = 1
    best_of: Annotated[int, Meta(ge=1, le=1000)] | None = None
    movers: Annotated[int, Meta(ge=0, le=1000)] = 2
    rules: RuleChoices = RuleChoices()

    def __post_init__(self) -> None:
        clean_names(self, "name")

    def settings(self) -> LeagueSettings:
        return LeagueSettings(
            self.public, self.signup, self.divisions, self.best_of, self.movers, self.rules.over()
        )


class NewMember(Input, frozen=True):
    """To join, send `{}` or the `invite`. An organiser may send the `name` of a guest."""

    name: Name | None = None
    invite: Code | None = None

    def __post_init__(self) -> None:
        clean_names(self, "name")


class Placement(Input, frozen=True):
    division: Division


class TableQuery(RankQuery, frozen=True):
    season: Annotated[
        int | None, QueryParameter(ge=1, le=10**6, description="By default the current.")
    ] = None


class LeagueDetails(Value, frozen=True):
    """`role` and `division` are yours. `invite` is shown to organisers."""

    id: str
    name: str
    public: bool
    signup: SignUp
    divisions: int
    best_of: int | None
    movers: int
    rules: HouseRules
    season: int
    members: int
    staff: list[StaffMember]
    role: Role | None
    division: int | None
    invite: str | None


class ListedLeague(Value, frozen=True):
    id: str
    name: str
    created_at: datetime
    season: int
    members: int


class LeagueList(Value, frozen=True):
    items: list[ListedLeague]
    next: str | None


class Member(Value, frozen=True):
    player: Player
    bot: bool
    division: int
    claim: ClaimLink | None


class MemberList(Value, frozen=True):
    items: list[Member]
    next: str | None


class SeasonResult(Value, frozen=True):
    """A member's result in a tournament or, if `table` is set, in one fixture."""

    tournament: str
    table: str | None
    points: float
    counts: bool


class SeasonRow(Value, frozen=True):
    """`next_division` is where the member went after that season, or would go now."""

    player: Player
    bot: bool
    division: int
    rank: int
    points: float
    points_exact: str
    penalties: float
    next_division: int
    results: list[SeasonResult]


class SeasonTable(Value, frozen=True):
    """Division by division."""

    items: list[SeasonRow]
    next: str | None
    season: int


class RatingRow(Value, frozen=True):
    """`rating` is mu - 3 sigma."""

    player: Player
    bot: bool
    rank: int
    rating: float
    mu: float
    sigma: float
    games: int


class RatingList(Value, frozen=True):
    items: list[RatingRow]
    next: str | None


class RatingPoint(Value, frozen=True):
    """Just after `source`: a game, or a tournament's table."""

    source: str
    at: datetime
    place: int
    rating: float
    mu: float
    sigma: float


class RatingHistory(Value, frozen=True):
    items: list[RatingPoint]
    next: str | None
