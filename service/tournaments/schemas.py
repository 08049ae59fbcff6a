"""The bodies and queries of the tournament routes."""

from typing import Annotated, Any

from litestar.params import QueryParameter
from msgspec import UNSET, Meta, UnsetType
from msgspec.structs import asdict, replace

from domain.game.house_bots import BOTS_PER_LEVEL, Level
from domain.game.rules import HouseRules
from domain.game.settings import Mode, Seats
from domain.instants import milliseconds
from domain.refusal import Invalid
from domain.staff import Role, SignUp
from domain.tournament.events import EntrantStatus
from domain.tournament.plan import MOST_ENTRANTS, MOST_ROUNDS, Format, Plan, Venue
from domain.value import Input
from service.competitions.particulars import Location, Time, check_year, clean_texts, instant
from service.competitions.schemas import After, Based, NewPerson, PersonChanges
from service.disputes.schemas import Place
from service.games.schemas import RuleChoices, TableChoices, TurnSeconds
from service.http.paging import PageQuery, RankQuery
from service.http.text import (
    ExternalId,
    Id,
    Name,
    Prose,
    clean_names,
    clean_prose,
    external_id_parameter,
    id_parameter,
)

Rounds = Annotated[int, Meta(ge=1, le=MOST_ROUNDS)]
MOST_DIVISIONS = 20
Division = Annotated[int, Meta(ge=1, le=MOST_DIVISIONS)]
Cap = Annotated[int, Meta(ge=3, le=MOST_ENTRANTS)]
CheckIn = Annotated[float, Meta(ge=3, le=7 * 86_400)]
RoundTime = Annotated[float, Meta(ge=1, le=30 * 86_400)]
Window = Annotated[float, Meta(ge=3, le=366 * 86_400)]

_NULLABLE = "round_seconds", "turn_seconds", "starts_at"


class NewTournament(TableChoices, frozen=True, kw_only=True):
    """`rounds` do not count the `final`, and a knockout ignores both.

    `public` lists it and opens its games to spectators. Anyone who has its id can follow it.
    With `auto_start`, its first round is seated at `starts_at`, if three have entered.
    """

    name: Name
    format: Format
    rounds: Rounds | None = None
    table_size: Seats = 4
    venue: Venue = "online"
    final: bool = False
    signup: SignUp = "open"
    cap: Cap = MOST_ENTRANTS
    require_login: bool = False
    allow_bots: bool = True
    auto_advance: bool = False
    check_in_seconds: CheckIn = 180
    round_seconds: RoundTime | None = None
    league: Id | None = None
    starts_at: Time | None = None
    auto_start: bool = False
    place: Location | None = None
    description: Prose | None = None
    external_id: ExternalId | None = None

    def __post_init__(self) -> None:
        _tidy(self)
        if self.rounds is None and self.format != "knockout":
            raise Invalid("rounds_missing")

    def plan(self, league_rules: HouseRules | None) -> Plan:
        knockout = self.format == "knockout"
        return Plan(
            format=self.format,
            rounds=None if knockout else self.rounds,
            final=self.final and not knockout,
            venue=self.venue,
            game=self.for_seats(self.table_size, league_rules),
            signup=self.signup,
            cap=self.cap,
            require_login=self.require_login,
            allow_bots=self.allow_bots,
            auto_advance=self.auto_advance,
            check_in_ms=milliseconds(self.check_in_seconds),
            round_ms=milliseconds(self.round_seconds) if self.round_seconds else None,
            starts_at=instant(self.starts_at),
            auto_start=self.auto_start,
        )


class NewFixtures(TableChoices, frozen=True, kw_only=True):
    """A round robin of one division, in which each round may be played within `window_seconds`.

    The first is seated at `starts_at`, or at once if that is not in the future. Without
    `auto_start`, it waits for an organiser.
    """

    name: Name
    rounds: Rounds
    window_seconds: Window = 7 * 86_400
    division: Division = 1
    table_size: Seats = 4
    venue: Venue = "online"
    starts_at: Time | None = None
    auto_start: bool = True
    place: Location | None = None
    description: Prose | None = None
    external_id: ExternalId | None = None

    def __post_init__(self) -> None:
        _tidy(self)

    def plan(self, league_rules: HouseRules | None, now: int) -> Plan:
        window, starts_at = milliseconds(self.window_seconds), instant(self.starts_at)
        return Plan(
            format="round_robin",
            rounds=self.rounds,
            final=False,
            venue=self.venue,
            game=self.for_seats(self.table_size, league_rules),
            signup="invited",
            cap=MOST_ENTRANTS,
            require_login=False,
            allow_bots=True,
            auto_advance=True,
            check_in_ms=window,
            round_ms=None,
            window_ms=window,
            starts_at=starts_at,
            auto_start=self.auto_start and (starts_at or now) > now,
        )


class Changes(Input, frozen=True):
    """Whatever is left out stays as it is, and games that have been created keep their settings.

    `format`, `venue` and `forfeit` can change until a round is seated. `window_seconds` is for
    fixtures with real cards, and moves the deadline of the round in play too. Null clears
    `starts_at`, `place`, `description` or `external_id`.
    """

    name: Name | None = None
    format: Format | UnsetType = UNSET
    venue: Venue | UnsetType = UNSET
    rounds: Rounds | None = None
    final: bool | None = None
    table_size: Seats | UnsetType = UNSET
    public: bool | UnsetType = UNSET
    signup: SignUp | None = None
    cap: Cap | None = None
    require_login: bool | UnsetType = UNSET
    allow_bots: bool | UnsetType = UNSET
    auto_advance: bool | None = None
    check_in_seconds: CheckIn | UnsetType = UNSET
    round_seconds: RoundTime | UnsetType | None = UNSET
    window_seconds: Window | UnsetType = UNSET
    mode: Mode | UnsetType = UNSET
    turn_seconds: TurnSeconds | UnsetType | None = UNSET
    rules: RuleChoices = RuleChoices()
    forfeit: Name | UnsetType | None = UNSET
    starts_at: Time | UnsetType | None = UNSET
    auto_start: bool | UnsetType = UNSET
    place: Location | UnsetType | None = UNSET
    description: Prose | UnsetType | None = UNSET
    external_id: ExternalId | UnsetType | None = UNSET
    after: After | None = None

    def __post_init__(self) -> None:
        _tidy(self)

    def of_plan(self, plan: Plan) -> dict[str, object]:
        """Returns the given values, by the name of their field in the plan. Texts are as sent."""
        given: dict[str, Any] = {}
        for field, value in asdict(self).items():
            if value is not UNSET and (value is not None or field in _NULLABLE):
                name = field.replace("_seconds", "_ms").replace("table_size", "seats")
                given[name] = milliseconds(value) if value and name.endswith("_ms") else value
        if "starts_at" in given:
            given["starts_at"] = instant(given["starts_at"])
        given["rules"] = self.rules.over(plan.game.rules)
        game = replace(plan.game, **{k: v for k, v in given.items() if hasattr(plan.game, k)})
        changes = {k: v for k, v in given.items() if hasattr(plan, k)}
        return changes if game == plan.game else changes | {"game": game}


def _tidy(body: NewTournament | NewFixtures | Changes) -> None:
    clean_names(body, "name")
    clean_texts(body)
    check_year(body.starts_at)


class Appointment(Input, frozen=True):
    role: Role


class NewEntrant(NewPerson, frozen=True, kw_only=True):
    """To enter yourself, send `{}` or the `invite`, and perhaps the `place` that is yours.

    An organiser may send a `name` and a `club`, or a `member` or `player` of the league. A name
    that is known means that person, unless `namesake` says that this is another. Only an organiser
    may give an `external_id`.
    """

    player: Id | None = None
    external_id: ExternalId | None = None

    def __post_init__(self) -> None:
        NewPerson.__post_init__(self)
        if self.player and (self.name or self.member):
            raise Invalid("name_and_player")


class NewBots(Input, frozen=True):
    count: Annotated[int, Meta(ge=1, le=BOTS_PER_LEVEL)] = 1
    level: Level = "regular"


class EntrantChanges(PersonChanges, frozen=True):
    """Whatever is left out stays as it is. Null clears the `club` or the `external_id`."""

    external_id: ExternalId | UnsetType | None = UNSET


class NewStatus(Input, frozen=True):
    status: EntrantStatus


class NewRound(Based, frozen=True):
    """`tables` states the seating: three to five entrants each. The others sit the round out."""

    tables: Annotated[list[list[Id]], Meta(min_length=1)] | None = None


class Swap(Input, frozen=True):
    entrants: Annotated[list[Id], Meta(min_length=2, max_length=2)]
    after: After | None = None


class Places(Input, frozen=True):
    """By entrant. Equal players share the better place: 1, 1, 3."""

    places: Annotated[dict[str, Place], Meta(max_length=5)]
    absent: Annotated[tuple[Id, ...], Meta(max_length=5)] = ()


class EnteredResult(Places, frozen=True):
    """By entrant. Equal players share the better place: 1, 1, 3.

    A result whose `played_at` is over a week before it is entered brings no debts. A correction
    keeps the date unless it gives another, or null.
    """

    played_at: Time | UnsetType | None = UNSET
    after: After | None = None

    def __post_init__(self) -> None:
        check_year(self.played_at)

    @property
    def date(self) -> int | UnsetType | None:
        return UNSET if self.played_at is UNSET else instant(self.played_at)


class Confirmation(Input, frozen=True):
    """Confirms a reported result. If the reports differ, `entrant` says whose."""

    entrant: Id | None = None
    after: After | None = None


class NewPenalty(Input, frozen=True):
    """The `points` are taken away. A win is worth 1."""

    entrant: Id
    points: Annotated[float, Meta(ge=0.01, le=100)]
    reason: Prose

    def __post_init__(self) -> None:
        clean_prose(self, "reason")
        if abs(self.hundredths - 100 * self.points) > 1e-6:
            raise Invalid("points_too_precise")

    @property
    def hundredths(self) -> int:
        return round(100 * self.points)


class SearchQuery(RankQuery, frozen=True):
    search: Annotated[
        str | None,
        QueryParameter(max_length=200, description="Part of a name or a club, in any case."),
    ] = None


class EntrantsQuery(SearchQuery, frozen=True):
    seatable: Annotated[
        bool, QueryParameter(description="Those whom a stated seating of the next round may name.")
    ] = False
    external_id: Annotated[str | None, external_id_parameter("For the staff: who has it.")] = None


class StandingsQuery(SearchQuery, frozen=True):
    workings: Annotated[
        bool, QueryParameter(description="If false, `results` and `opponents` are left empty.")
    ] = True


class TablesQuery(RankQuery, frozen=True):
    limit: Annotated[
        int, QueryParameter(ge=1, le=MOST_ENTRANTS, description="Tables. By default all.")
    ] = MOST_ENTRANTS
    search: Annotated[
        str | None,
        QueryParameter(max_length=200, description="A table's number, or part of a name or club."),
    ] = None
    unfinished: Annotated[bool, QueryParameter(description="Only tables with no result.")] = False


class SeatingQuery(TablesQuery, frozen=True):
    limit: Annotated[int, QueryParameter(ge=1, le=500, description="Tables.")] = 500


class CompetitionsQuery(PageQuery, frozen=True):
    mine: Annotated[bool, QueryParameter(description="Those that you run or play in.")] = False


class TournamentsQuery(CompetitionsQuery, frozen=True):
    league: Annotated[str | None, id_parameter("That league's, with its fixtures.")] = None
    external_id: Annotated[str | None, external_id_parameter("Of those that you run.")] = None
