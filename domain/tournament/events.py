"""The stored format of a tournament. Names, reasons and claim links are kept outside the log."""

from typing import Literal

from msgspec import json

from domain.competition import Cancelled, InviteRenewed, Renamed, Reopened
from domain.people.events import Event as PersonEvent
from domain.report import Report
from domain.staff import StaffChanged
from domain.tournament.plan import Plan
from domain.tournament.scoring import SCORINGS, check_known
from domain.value import Stamped, Value

CHAIN_KEY = b"fero/tournament"

EntrantStatus = Literal["active", "withdrawn", "disqualified"]
StoredStatus = EntrantStatus | Literal["removed"]
"""Someone who is removed is in no list. Adding them again brings their record back."""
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
    """`member` is their record in the league. The first release named none: see `member_id`."""

    entrant: str
    player: str
    lot: int
    member: str | None = None


class EntrantClaimed(Stamped, frozen=True, tag="entrant_claimed"):
    """The first release's form of `PersonLinked`."""

    entrant: str
    player: str
    guest: str


class EntrantStatusChanged(Stamped, frozen=True, tag="entrant_status_changed"):
    entrant: str
    status: StoredStatus


class ExternalIdChanged(Stamped, frozen=True, tag="external_id_changed"):
    """That of an entrant, or else of the tournament. The text is kept outside the log."""

    entrant: str | None = None


class StartReached(Stamped, frozen=True, tag="start_reached"):
    """The time of the automatic start has come."""


class StartMissed(Stamped, frozen=True, tag="start_missed"):
    """Too few had entered for the automatic start, so signing up goes on."""


class RoundSeated(Stamped, frozen=True, tag="round_seated"):
    number: int
    final: bool
    tables: tuple[SeatedTable, ...]


class TableReseated(Stamped, frozen=True, tag="table_reseated"):
    """`players` are given where they are not simply those of the entrants."""

    seating: SeatedTable
    players: tuple[str, ...] = ()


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
    played_at: int | None = None
    """Given where it was not played just before it was recorded."""
    brings_debts: bool = True


class ResultDeleted(Stamped, frozen=True, tag="result_deleted"):
    """The table is open again, without its result or any report of one."""

    table: str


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
    | ExternalIdChanged
    | StartReached
    | StartMissed
    | RoundSeated
    | TableReseated
    | RoundCancelled
    | ResultReported
    | ResultRecorded
    | ResultDeleted
    | PenaltyGiven
    | PenaltyLifted
    | TournamentEnded
    | PersonEvent
    | Renamed
    | InviteRenewed
    | Cancelled
    | Reopened
)

decode_event = json.Decoder[Event](Event).decode
