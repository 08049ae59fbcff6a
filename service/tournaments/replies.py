"""The replies of the tournament routes."""

from datetime import datetime

from domain.game.rules import HouseRules
from domain.game.settings import Mode
from domain.game.view import Player
from domain.staff import Role, SignUp
from domain.tournament.events import EntrantStatus, Source
from domain.tournament.plan import Format, Venue
from domain.tournament.state import Status
from domain.value import Value
from service.spreadsheets.roster import RosterColumn


class StaffMember(Value, frozen=True):
    player: Player
    role: Role


class RoundSummary(Value, frozen=True):
    number: int
    final: bool
    seated_at: datetime
    tables: int
    pending: int


class YourPart(Value, frozen=True):
    """`table`, `table_number` and `game` are set while your table has no result."""

    role: Role | None
    entrant: str | None
    status: EntrantStatus | None
    table: str | None
    table_number: int | None
    game: str | None


class TournamentDetails(Value, frozen=True):
    """`invite` is shown to organisers. `window_seconds` is set for a league's fixtures."""

    id: str
    seq: int
    name: str
    status: Status
    format: Format
    rounds: int | None
    final: bool
    table_size: int
    venue: Venue
    public: bool
    signup: SignUp
    cap: int
    require_login: bool
    allow_bots: bool
    auto_advance: bool
    check_in_seconds: float
    round_seconds: float | None
    window_seconds: float | None
    mode: Mode
    turn_seconds: float | None
    closing_seconds: float
    pause_seconds: float
    break_seconds: float
    rules: HouseRules
    forfeit: str | None
    league: str | None
    season: int | None
    staff: list[StaffMember]
    entrants: int
    seated_rounds: list[RoundSummary]
    you: YourPart
    invite: str | None


class ListedTournament(Value, frozen=True):
    id: str
    name: str
    created_at: datetime
    status: Status
    format: Format
    venue: Venue
    entrants: int
    round: int
    league: str | None
    fixtures: bool


class TournamentList(Value, frozen=True):
    items: list[ListedTournament]
    next: str | None


class ClaimLink(Value, frozen=True):
    """Hand `link` to that person alone. A client can instead post `code` to /v1/claims."""

    code: str
    link: str

    @classmethod
    def of(cls, code: str | None) -> "ClaimLink | None":
        return cls(code, f"/#/claim/{code}") if code else None


class Claimed(Value, frozen=True):
    """Who now holds the place, and where. `token` is set if you came without one."""

    id: str
    name: str
    token: str | None
    tournaments: list[str]
    leagues: list[str]


class EntrantView(Value, frozen=True):
    """`claim` is shown to organisers, until it has been used."""

    id: str
    name: str
    player: str
    bot: bool
    status: EntrantStatus
    claim: ClaimLink | None


class EntrantList(Value, frozen=True):
    items: list[EntrantView]
    next: str | None


class RosterRow(Value, frozen=True):
    """`id` and `claim` are null in a preview."""

    id: str | None
    name: str
    row: int
    claim: ClaimLink | None
    club: str | None


class SkippedRow(Value, frozen=True):
    """`detail` words the `reason`, in the language of Accept-Language."""

    row: int
    text: str
    reason: str
    detail: str
    can_be_included: bool


class ImportedRoster(Value, frozen=True):
    """`columns` are the headers of the `name_columns`, if the file has any."""

    items: list[RosterRow]
    next: str | None
    columns: list[str]
    encoding: str
    skipped: list[SkippedRow]
    sheets: list[str]
    sheet: str | None
    all_columns: list[RosterColumn]
    name_columns: list[int]
    club_column: int | None


class ReportedResult(Value, frozen=True):
    entrant: str
    places: dict[str, int]
    absent: list[str]


class TableResult(Value, frozen=True):
    """`points` are what the standings count, so a final after other rounds gives 0.

    `own_table` marks a result that was entered by someone who sat there.
    """

    places: dict[str, int]
    points: dict[str, float]
    absent: list[str]
    left: tuple[str, ...]
    void: bool
    source: Source
    by: str | None
    own_table: bool
    revision: int


class TableView(Value, frozen=True):
    """`entrants` and their `names` are in seat order. `game` is null with real cards."""

    id: str
    round: int
    number: int
    game: str | None
    entrants: tuple[str, ...]
    names: list[str]
    result: TableResult | None
    reports: list[ReportedResult]


class TournamentRound(Value, frozen=True):
    number: int
    final: bool
    seated_at: datetime
    tables: list[TableView]


class Played(Value, frozen=True):
    """`place` is null for an absence or a voided game. A final after rounds gives no points."""

    round: int
    table: str
    size: int
    place: int | None
    points: float


class Opponent(Value, frozen=True):
    entrant: str
    points: float


class TieBreaks(Value, frozen=True):
    """In the order in which they apply. The lower `lot` goes first."""

    opponents_mean: float
    opponents_mean_exact: str
    first_places: int
    lot: int


class StandingRow(Value, frozen=True):
    """`results` and `penalties` add up to `points`; `opponents` average to the first tie-break."""

    entrant: str
    name: str
    bot: bool
    rank: int
    points: float
    points_exact: str
    status: EntrantStatus
    final_place: int | None
    reached_round: int | None
    penalties: float
    tie_breaks: TieBreaks
    results: list[Played]
    opponents: list[Opponent]


class Standings(Value, frozen=True):
    items: list[StandingRow]
    next: str | None


class PenaltyView(Value, frozen=True):
    id: str
    entrant: str
    points: float
    reason: str | None
    by: str | None
    at: datetime


class PenaltyList(Value, frozen=True):
    items: list[PenaltyView]
    next: str | None


class Seating(Value, frozen=True):
    """The latest round, if there is one."""

    tournament: TournamentDetails
    round: TournamentRound | None
