"""The bodies and replies of the league routes."""

from datetime import datetime
from typing import Annotated

from litestar.params import QueryParameter
from msgspec import UNSET, Meta, UnsetType
from msgspec.structs import asdict

from domain.game.rules import HouseRules
from domain.game.view import Player
from domain.league.events import LeagueSettings
from domain.staff import Role, SignUp
from domain.value import Input, Value
from service.competitions.particulars import Location, clean_texts
from service.competitions.schemas import After, NamedId, PersonView, StaffMember
from service.games.schemas import RuleChoices
from service.http.paging import RankQuery
from service.http.text import Name, Prose, clean_names
from service.tournaments.schemas import MOST_DIVISIONS, Division

BestOf = Annotated[int, Meta(ge=1, le=1000)]
Movers = Annotated[int, Meta(ge=0, le=1000)]
_Season = Annotated[
    int | None, QueryParameter(ge=1, le=10**6, description="By default the current.")
]


class NewLeague(Input, frozen=True):
    """A member's `best_of` results count in a season. `movers` go up and down at its end.

    Its games, tournaments and fixtures are played by its `rules`, unless they choose others.
    """

    name: Name
    public: bool = False
    signup: SignUp = "open"
    divisions: Division = 1
    best_of: BestOf | None = None
    movers: Movers = 2
    rules: RuleChoices = RuleChoices()
    place: Location | None = None
    description: Prose | None = None

    def __post_init__(self) -> None:
        clean_names(self, "name")
        clean_texts(self)

    def settings(self) -> LeagueSettings:
        return LeagueSettings(
            self.public, self.signup, self.divisions, self.best_of, self.movers, self.rules.over()
        )


class LeagueChanges(Input, frozen=True):
    """Whatever is left out stays as it is. A closed season keeps the settings that it had.

    A `best_of` of null counts all results. New `rules` are for games and tournaments made later.
    """

    name: Name | None = None
    public: bool | None = None
    signup: SignUp | None = None
    divisions: Division | None = None
    best_of: BestOf | UnsetType | None = UNSET
    movers: Movers | None = None
    rules: RuleChoices = RuleChoices()
    place: Location | UnsetType | None = UNSET
    description: Prose | UnsetType | None = UNSET
    after: After | None = None

    def __post_init__(self) -> None:
        clean_names(self, "name")
        clean_texts(self)

    def of_settings(self, settings: LeagueSettings) -> dict[str, object]:
        given = {k: v for k, v in asdict(self).items() if hasattr(settings, k) and v is not UNSET}
        given["rules"] = self.rules.over(settings.rules)
        return {k: v for k, v in given.items() if v is not None or k == "best_of"}


class Closing(Input, frozen=True):
    """`season` is the one that you mean to close. If another is open, you get a 409."""

    season: Annotated[int, Meta(ge=1, le=10**6)] | None = None


class MembersQuery(RankQuery, frozen=True):
    former: Annotated[
        bool, QueryParameter(description="Those who have left, or have only entered an event.")
    ] = False


class Placement(Input, frozen=True):
    division: Division


class SeasonQuery(Value, frozen=True):
    season: _Season = None


class TableQuery(RankQuery, frozen=True):
    season: _Season = None


class DivisionQuery(TableQuery, frozen=True):
    division: Annotated[
        int | None, QueryParameter(ge=1, le=MOST_DIVISIONS, description="By default all.")
    ] = None


class PlaceRequest(Value, frozen=True):
    member: NamedId
    place: NamedId


class LeagueDetails(Value, frozen=True):
    """`role`, `member` and `division` are yours. `invite` is shown to organisers.

    `requests` are those who ask for a guest's place: to organisers all, and else your own.
    """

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
    member: str | None
    requests: list[PlaceRequest]
    cancelled: bool
    seq: int
    place: str | None
    description: str | None


class ListedLeague(Value, frozen=True):
    id: str
    name: str
    created_at: datetime
    season: int
    members: int
    cancelled: bool = False


class LeagueList(Value, frozen=True):
    items: list[ListedLeague]
    next: str | None


class Member(PersonView, frozen=True, kw_only=True):
    """`name` is `plain_name`, followed for a namesake by their club or a number.

    One who is not `linked` to an account has a guest as their `player`, and organisers are shown a
    `claim`. `asks_for` is a guest's place that they say is theirs. `merged` were merged into them.
    Someone who is not a member `now` has the division that they would come back to.
    """

    player: Player
    division: int
    now: bool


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

    member: str
    name: str
    club: str | None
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

    member: str
    name: str
    club: str | None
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
