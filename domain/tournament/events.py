"""The stored format of a tournament. Names, reasons and claim links are kept outside the log."""

from typing import Literal

from msgspec import json

from domain.report import Report
from domain.staff import StaffChanged
from domain.tournament.plan import Plan
from domain.tournament.scoring import SCORINGS, check_known
from domain.value import Stamped, Value

CHAIN_KEY = b"fero/tournament"

EntrantStatus = Literal["active", "withdrawn", "disqualified"]
Source = Literal["game", "staff", "entrant", "clock"]


class SeatedTable(Value, frozen=True):
    table: str
    entrants: tuple[str, ...]
    game: str | None


class TournamentCreated(Stamped, frozen=True, tag="tournament_created"):
    format: int
    tournament: str
    organiser: str
    plan: Plan
    seed: str
    scoring: int = 1

    def __post_init__(self) -> None:
        check_known(self.scoring, SCORINGS)


class PlanChanged(Stamped, frozen=True, tag="plan_changed"):
    plan: Plan


class EntrantAdded(Stamped, frozen=True, tag="entrant_added"):
    entrant: str
    player: str
    lot: int


class EntrantClaimed(Stamped, frozen=True, tag="entrant_claimed"):
    entrant: str
    player: str
    guest: str


class EntrantStatusChanged(Stamped, frozen=True, tag="entrant_status_changed"):
    entrant: str
    status: EntrantStatus


class RoundSeated(Stamped, frozen=True, tag="round_seated"):
    number: int
    final: bool
    tables: tuple[SeatedTable, ...]


class TableReseated(Stamped, frozen=True, tag="table_reseated"):
    seating: SeatedTable


class RoundCancelled(Stamped, frozen=True, tag="round_cancelled"):
    number: int


class ResultReported(Stamped, frozen=True, tag="result_reported"):
    table: str
    entrant: str
    report: Report


class ResultRecorded(Stamped, frozen=True, tag="result_recorded"):
    table: str
    report: Report
    source: Source
    revision: int
    own_table: bool = False
    """Whether the person who entered or confirmed it sat at that table."""


class PenaltyGiven(Stamped, frozen=True, tag="penalty_given"):
    penalty: str
    entrant: str
    hundredths: int


class PenaltyLifted(Stamped, frozen=True, tag="penalty_lifted"):
    penalty: str


class TournamentEnded(Stamped, frozen=True, tag="tournament_ended"):
    """The tournament has ended sooner than planned."""


Event = (
    TournamentCreated
    | PlanChanged
    | StaffChanged
    | EntrantAdded
    | EntrantClaimed
    | EntrantStatusChanged
    | RoundSeated
    | TableReseated
    | RoundCancelled
    | ResultReported
    | ResultRecorded
    | PenaltyGiven
    | PenaltyLifted
    | TournamentEnded
)

decode_event = json.Decoder[Event](Event).decode
