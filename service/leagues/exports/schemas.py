"""The format of a league's export.json. Within a `version`, fields are only ever added."""

from datetime import datetime
from typing import Literal

from domain.game.rules import HouseRules
from domain.staff import SignUp
from domain.tournament.events import EntrantStatus
from domain.tournament.plan import Format, Venue
from domain.tournament.state import Status
from domain.value import Value

Note = Literal["void", "absent", "left"]


class ExportedSettings(Value, frozen=True):
    public: bool
    signup: SignUp
    divisions: int
    best_of: int | None
    movers: int
    rules: HouseRules


class ExportedMember(Value, frozen=True):
    """Anyone whom the league has a record of. `division` is null unless they are a member now."""

    id: str
    player_id: str
    name: str
    plain_name: str
    club: str | None
    division: int | None
    merged: list[str]


class ExportedScore(Value, frozen=True):
    tournament: str
    table: str | None
    points: float
    counts: bool


class ExportedSeasonRow(Value, frozen=True):
    member: str
    player_id: str
    name: str
    division: int
    rank: int
    points: float
    points_exact: str
    penalties: float
    next_division: int
    results: list[ExportedScore]


class ExportedSeason(Value, frozen=True):
    number: int
    closed: bool
    settings: ExportedSettings
    table: list[ExportedSeasonRow]


class ExportedSeat(Value, frozen=True):
    """A house bot in a game outside tournaments has no `member`, `player_id` or `name`.

    `points` is null where there are none to be had.
    """

    member: str | None
    player_id: str | None
    name: str | None
    place: int | None
    points: float | None
    note: Note | None


class ExportedTable(Value, frozen=True):
    """`at` is when it was played, or else recorded. It is null while there is no result."""

    id: str
    number: int
    game: str | None
    at: datetime | None
    seats: list[ExportedSeat]


class ExportedRound(Value, frozen=True):
    number: int
    final: bool
    tables: list[ExportedTable]


class ExportedStanding(Value, frozen=True):
    entrant: str
    member: str | None
    player_id: str | None
    name: str | None
    rank: int
    points: float
    penalties: float
    status: EntrantStatus


class ExportedTournament(Value, frozen=True):
    id: str
    name: str
    season: int
    created_at: datetime
    starts_at: datetime | None
    place: str | None
    description: str | None
    format: Format
    venue: Venue
    fixtures: bool
    status: Status
    rounds: list[ExportedRound]
    standings: list[ExportedStanding]


class ExportedGame(Value, frozen=True):
    """A game of the league outside its tournaments. It gives no points."""

    id: str
    season: int
    at: datetime
    rated: bool
    seats: list[ExportedSeat]


class ExportedRating(Value, frozen=True):
    member: str
    player_id: str
    name: str
    rating: float
    mu: float
    sigma: float
    games: int


class ExportedDebt(Value, frozen=True):
    """`source` is a game or a table. A `forfeit` of null is a beer."""

    id: str
    debtor: str | None
    creditor: str | None
    forfeit: str | None
    source: str
    at: datetime
    paid: bool
    owed: bool


class LeagueExport(Value, frozen=True):
    """All lists but `ratings` are oldest first. People are named by their id in `members`."""

    format: Literal["fero-league"]
    version: int
    id: str
    name: str
    place: str | None
    description: str | None
    exported_at: datetime
    settings: ExportedSettings
    members: list[ExportedMember]
    seasons: list[ExportedSeason]
    tournaments: list[ExportedTournament]
    games: list[ExportedGame]
    ratings: list[ExportedRating]
    debts: list[ExportedDebt]
