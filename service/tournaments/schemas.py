"""The bodies and queries of the tournament routes."""

from typing import Annotated

from litestar.params import QueryParameter
from msgspec import Meta
from msgspec.structs import asdict

from domain.game.rules import HouseRules
from domain.game.settings import Seats
from domain.instants import milliseconds
from domain.refusal import Invalid
from domain.staff import Role, SignUp
from domain.tournament.events import EntrantStatus
from domain.tournament.plan import MOST_ENTRANTS, MOST_ROUNDS, Format, Plan, Venue
from domain.value import Input, Value
from service.disputes.schemas import Place
from service.games.schemas import TableChoices
from service.http.paging import PageQuery
from service.http.text import Code, Id, Name, Prose, clean_names, clean_prose, id_parameter
from service.spreadsheets.roster import Choices

Rounds = Annotated[int, Meta(ge=1, le=MOST_ROUNDS)]
Division = Annotated[int, Meta(ge=1, le=20)]
Cap = Annotated[int, Meta(ge=3, le=MOST_ENTRANTS)]


class NewTournament(TableChoices, frozen=True, kw_only=True):
    """`rounds` do not count the `final`, and a knockout ignores both.

    `public` lists it and opens its games to spectators. Anyone who has its id can follow it.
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
    check_in_seconds: Annotated[float, Meta(ge=3, le=7 * 86_400)] = 180
    round_seconds: Annotated[float, Meta(ge=1, le=30 * 86_400)] | None = None
    league: Id | None = None

    def __post_init__(self) -> None:
        clean_names(self, "name", "forfeit")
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
        )


class NewFixtures(TableChoices, frozen=True, kw_only=True):
    """A round robin of one division, in which each round may be played within `window_seconds`."""

    name: Name
    rounds: Rounds
    window_seconds: Annotated[float, Meta(ge=3, le=366 * 86_400)] = 7 * 86_400
    division: Division = 1
    table_size: Seats = 4
    venue: Venue = "online"

    def __post_init__(self) -> None:
        clean_names(self, "name", "forfeit")

    def plan(self, league_rules: HouseRules | None) -> Plan:
        window = milliseconds(self.window_seconds)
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
        )


class Changes(Input, frozen=True):
    """Whatever is left out stays as it is."""

    name: Name | None = None
    rounds: Rounds | None = None
    final: bool | None = None
    signup: SignUp | None = None
    cap: Cap | None = None
    auto_advance: bool | None = None

    def __post_init__(self) -> None:
        clean_names(self, "name")

    def of_plan(self) -> dict[str, int | SignUp]:
        """Returns the given fields that belong to the plan."""
        return {k: value for k, value in asdict(self).items() if value is not None and k != "name"}


class Appointment(Input, frozen=True):
    role: Role


class NewEntrant(Input, frozen=True):
    """To enter yourself, send `{}` or the `invite`.

    An organiser may send the `name` of someone with no account, or a `player` of the league.
    """

    name: Name | None = None
    player: Id | None = None
    invite: Code | None = None

    def __post_init__(self) -> None:
        clean_names(self, "name")
        if self.name and self.player:
            raise Invalid("name_and_player")


class NewStatus(Input, frozen=True):
    status: EntrantStatus


class Swap(Input, frozen=True):
    entrants: Annotated[list[Id], Meta(min_length=2, max_length=2)]


class Places(Input, frozen=True):
    """By entrant. Equal players share the better place: 1, 1, 3."""

    places: Annotated[dict[str, Place], Meta(max_length=5)]
    absent: Annotated[tuple[Id, ...], Meta(max_length=5)] = ()


class Confirmation(Input, frozen=True):
    """Confirms a reported result. If the reports differ, `entrant` says whose."""

    entrant: Id | None = None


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


class Claim(Input, frozen=True):
    code: Code


class CompetitionsQuery(PageQuery, frozen=True):
    mine: Annotated[bool, QueryParameter(description="Those that you run or play in.")] = False


class TournamentsQuery(CompetitionsQuery, frozen=True):
    league: Annotated[str | None, id_parameter("That league's, with its fixtures.")] = None


class RosterQuery(Value, frozen=True):
    preview: Annotated[
        bool, QueryParameter(description="Show what would be imported, and stop.")
    ] = False
    sheet: Annotated[
        str | None, QueryParameter(max_length=100, description="Its title, or its number.")
    ] = None
    column: Annotated[
        list[str] | None,
        QueryParameter(
            max_items=3, description="Of the names: a header or a number. Joins several."
        ),
    ] = None
    club: Annotated[
        str | None, QueryParameter(max_length=100, description="A header, a number, or 0 for none.")
    ] = None
    include: Annotated[
        list[int] | None, QueryParameter(description="Rows to enter that would be skipped.")
    ] = None
    exclude: Annotated[list[int] | None, QueryParameter(description="Rows to leave out.")] = None

    def choices(self) -> Choices:
        include, exclude = frozenset(self.include or ()), frozenset(self.exclude or ())
        return Choices(self.sheet, tuple(self.column or ()), self.club, include, exclude)
