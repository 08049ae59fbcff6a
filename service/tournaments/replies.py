"""The replies of the tournament routes."""

from datetime import datetime

from domain.game.house_bots import Level
from domain.game.rules import HouseRules
from domain.game.settings import Mode
from domain.staff import Role, SignUp
from domain.tournament.events import EntrantStatus, Source
from domain.tournament.plan import Format, Venue
from domain.tournament.state import Status
from domain.value import Value
from service.competitions.schemas import NamedId, PersonView, StaffMember


class Reseating(Value, frozen=True):
    """A result has been corrected since this round was seated, and others should be playing."""

    round: int
    come_in: list[NamedId]
    go_out: list[NamedId]


class RoundSummary(Value, frozen=True):
    """Fixtures that have no result by the `deadline` score 0 for all."""

    number: int
    final: bool
    seated_at: datetime
    tables: int
    pending: int
    deadline: datetime | None


class YourPart(Value, frozen=True):
    """`table`, `table_number` and `game` are set while your table has no result.

    `seated` says that you have a seat in the latest round, whether or not it has been played.
    `knocked_out` says that a knockout, or the cut to a final, has left you out. `rank` is set once
    the tournament has finished, unless it was cancelled.
    """

    role: Role | None
    entrant: str | None
    status: EntrantStatus | None
    table: str | None
    table_number: int | None
    game: str | None
    seated: bool
    knocked_out: bool
    rank: int | None


class TournamentDetails(Value, frozen=True):
    """`invite` is shown to organisers, and `external_id` to the staff.

    `window_seconds` and `division` are for fixtures.
    One that is `cancelled` has the status `finished`. `ended` says that it was finished early.
    `requests` counts those who ask for a guest's place. `start_missed` says that too few had
    entered for its automatic start. `played_at` is the date of results that name none.
    `full` says that the `cap` has been reached. An `invite` stops working when `invites_replaced`
    rises.
    """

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
    division: int | None
    cancelled: bool
    ended: bool
    requests: int
    reseat: Reseating | None
    starts_at: datetime | None
    auto_start: bool
    start_missed: bool
    place: str | None
    description: str | None
    played_at: datetime | None
    external_id: str | None
    full: bool
    invites_replaced: int


class ListedTournament(Value, frozen=True):
    """`deadline` is that of the round of fixtures that is open, or that will open by itself."""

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
    cancelled: bool = False
    season: int | None = None
    starts_at: datetime | None = None
    deadline: datetime | None = None
    place: str | None = None
    external_id: str | None = None


class TournamentList(Value, frozen=True):
    items: list[ListedTournament]
    next: str | None


class EntrantView(PersonView, frozen=True, kw_only=True):
    """`name` is `plain_name`, followed for a namesake by their club or a number.

    One who is not `linked` to an account has a guest as their `player`, and organisers are shown a
    `claim`. `asks_for` is a guest's place that they say is theirs. `merged` were merged into them.
    `member` is their record in the tournament's league. `external_id` is shown to the staff.
    A house bot has a `level`.
    """

    player: str
    member: str | None
    status: EntrantStatus
    external_id: str | None
    level: Level | None


class EntrantList(Value, frozen=True):
    items: list[EntrantView]
    next: str | None


class ReportedResult(Value, frozen=True):
    entrant: str
    places: dict[str, int]
    absent: list[str]


class TableResult(Value, frozen=True):
    """`points` are what the standings count, so a final after other rounds gives 0.

    `own_table` marks a result that was entered by someone who sat there. `played_at` is null
    unless it was dated, and `brings_debts` is false if that was long before it was entered.
    A `walkover` is an online table that had no match, so the staff can correct it.
    """

    places: dict[str, int]
    points: dict[str, float]
    absent: list[str]
    left: tuple[str, ...]
    void: bool
    source: Source
    by: str | None
    own_table: bool
    walkover: bool
    revision: int
    played_at: datetime | None
    brings_debts: bool


class TableView(Value, frozen=True):
    """`entrants`, their `players` and their `names` are in seat order. Real cards have no `game`.

    `excused` have withdrawn or sit elsewhere: a result that leaves them out has them absent.
    """

    id: str
    round: int
    number: int
    game: str | None
    entrants: tuple[str, ...]
    players: list[str]
    names: list[str]
    result: TableResult | None
    reports: list[ReportedResult]
    excused: list[str]
    seq: int


class TournamentRound(Value, frozen=True):
    """If there are more tables, pass `next` as `after` for them."""

    number: int
    final: bool
    seated_at: datetime
    tables: list[TableView]
    deadline: datetime | None
    next: str | None


class TakenSeat(Value, frozen=True):
    """`table` is the table's number."""

    name: str
    table: int


class SeatList(Value, frozen=True):
    """A whole round, in the order of its tables."""

    items: list[TakenSeat]
    next: str | None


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
    """`results` and `penalties` add up to `points`; `opponents` average to the first tie-break.

    `external_id` is shown to the staff. A house bot has a `level`.
    """

    entrant: str
    player: str
    external_id: str | None
    name: str
    club: str | None
    bot: bool
    level: Level | None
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
    """A page ends early at 2 MB, or in a stream at 512 KB. Pass `next` as `after` for more."""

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
