"""A tournament's current state."""

from collections.abc import Mapping
from typing import Literal

from domain.refusal import Refusal
from domain.report import Report
from domain.staff import Staff
from domain.tournament.events import EntrantStatus, PenaltyGiven, ResultRecorded, TournamentCreated
from domain.tournament.plan import Plan
from domain.tournament.scoring import SCORINGS, Scoring
from domain.value import Value

Status = Literal["signing_up", "running", "finished"]


class Entrant(Value, frozen=True):
    id: str
    player: str
    lot: int
    status: EntrantStatus = "active"
    tables: tuple[str, ...] = ()
    entered_after: int = 0
    """How many rounds had been seated when they entered."""


class Table(Value, frozen=True):
    id: str
    round: int
    number: int
    entrants: tuple[str, ...]
    game: str | None
    result: ResultRecorded | None = None
    reports: tuple[tuple[str, Report], ...] = ()
    """The results that entrants have reported, until the staff record one."""


class Round(Value, frozen=True):
    number: int
    final: bool
    seated_at: int
    tables: tuple[str, ...]
    pending: int


class Tournament(Value, frozen=True):
    created: TournamentCreated
    plan: Plan
    seq: int
    staff: Staff
    entrants: Mapping[str, Entrant]
    entrant_of: Mapping[str, str]
    """The id of each player's entrant."""
    tables: Mapping[str, Table]
    rounds: tuple[Round, ...] = ()
    penalties: tuple[PenaltyGiven, ...] = ()
    called_off: tuple[str, ...] = ()
    """The games of tables that were reseated or cancelled."""
    ended: bool = False

    @property
    def id(self) -> str:
        return self.created.tournament

    @property
    def scoring(self) -> Scoring:
        return SCORINGS[self.created.scoring]

    @property
    def in_round(self) -> bool:
        return bool(self.rounds and self.rounds[-1].pending)

    @property
    def status(self) -> Status:
        if self.ended or (self.rounds and not self.in_round and self.is_last(self.rounds[-1])):
            return "finished"
        return "running" if self.rounds else "signing_up"

    def is_last(self, round_: Round) -> bool:
        return round_.final or (round_.number == self.plan.rounds and not self.plan.final)

    def gives_points(self, number: int) -> bool:
        """Whether that round gives points. A final after other rounds may only order finalists."""
        is_extra = self.plan.format != "knockout" and self.rounds[number - 1].final
        return not is_extra or self.scoring.final_scores

    def tables_of(self, round_: Round) -> list[Table]:
        return [self.tables[table] for table in round_.tables]

    def open_tables(self) -> list[Table]:
        """Returns the current round's tables that have no result yet."""
        tables = self.tables_of(self.rounds[-1]) if self.in_round else []
        return [table for table in tables if not table.result]

    def round(self, number: int) -> Round:
        if not 0 < number <= len(self.rounds):
            raise Refusal("not_found", "round", round=number)
        return self.rounds[number - 1]

    def entrant(self, id_: str) -> Entrant:
        if id_ not in self.entrants:
            raise Refusal("not_found", "entrant")
        return self.entrants[id_]

    def entrant_for(self, player: str | None) -> Entrant | None:
        """Returns the player's entrant, if they have entered."""
        return self.entrants.get(self.entrant_of.get(player or "", ""))

    def seats(self, player: str, table: Table) -> bool:
        """Whether the player is one of the table's entrants."""
        return self.entrant_of.get(player) in table.entrants

    def table(self, id_: str) -> Table:
        if id_ not in self.tables:
            raise Refusal("not_found", "table")
        return self.tables[id_]

    def open_table(self, entrant: Entrant) -> Table | None:
        """Returns the entrant's latest table, if it has no result yet."""
        table = self.tables[entrant.tables[-1]] if entrant.tables else None
        return table if table and table.result is None else None

    def check_unfinished(self) -> None:
        if self.status == "finished":
            raise Refusal("wrong_phase", "tournament_over")
