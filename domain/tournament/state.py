"""A tournament's current state."""

from collections.abc import Iterator, Mapping
from typing import Literal

from msgspec.structs import replace

from domain.people.state import People, Person
from domain.refusal import Refusal
from domain.report import Report
from domain.staff import Staff
from domain.tournament.events import PenaltyGiven, ResultRecorded, StoredStatus, TournamentCreated
from domain.tournament.plan import Plan
from domain.tournament.scoring import SCORINGS, Scoring
from domain.value import Value

Status = Literal["signing_up", "running", "finished"]
Start = Literal["awaited", "reached", "missed", "passed"]

_PRECEDENCE: tuple[StoredStatus, ...] = "disqualified", "active", "withdrawn", "removed"
"""Merged entrants have the first of these statuses that any of them has."""


class Entrant(Person, frozen=True):
    lot: int = 0
    member: str | None = None
    """Their record in the league, which holds their name, and decides their links and merges."""
    status: StoredStatus = "active"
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
    players: tuple[str, ...] = ()
    """Online: whom the game's seats are reserved for."""
    seq: int = 0
    """The last event that changed it."""


class Round(Value, frozen=True):
    number: int
    final: bool
    seated_at: int
    tables: tuple[str, ...]
    pending: int
    seq: int = 0
    outdated: bool = False
    """Whether a result of an earlier round has changed since it was seated."""


class Tournament(Value, frozen=True):
    created: TournamentCreated
    plan: Plan
    seq: int
    staff: Staff
    people: People[Entrant]
    tables: Mapping[str, Table]
    rounds: tuple[Round, ...] = ()
    penalties: tuple[PenaltyGiven, ...] = ()
    called_off: tuple[str, ...] = ()
    """The games of tables that were reseated or cancelled."""
    replaced: Mapping[str, tuple[Table, ...]] = {}
    """Each table as it was whenever its result was corrected or deleted, oldest first."""
    ended: bool = False
    cancelled: bool = False
    invites_replaced: int = 0
    plan_seq: int = 0
    """The last event that changed its name or its plan, or cancelled or reopened it."""
    start: Start = "awaited"
    """How far its automatic start has got, if it has one."""
    revision: tuple[int, int] = (0, 0)
    """The `seq` and time of the last event that may have changed what a calendar shows of it."""
    at: int = 0
    """The latest time of any event. That may not be the last event's, as nodes' clocks differ."""

    @property
    def entrants(self) -> Mapping[str, Entrant]:
        """Every record as it is stored, with those that were merged or removed."""
        return self.people.records

    @property
    def id(self) -> str:
        return self.created.tournament

    @property
    def size(self) -> int:
        """How many entrants it has, counting merged ones once and removed ones not at all."""
        gone = [x for x in self.entrants.values() if x.merged_into or x.status == "removed"]
        absent = (x.merged_into or self.whole(x.id).status == "removed" for x in gone)
        return len(self.entrants) - sum(map(bool, absent))

    @property
    def scoring(self) -> Scoring:
        return SCORINGS[self.created.scoring]

    @property
    def in_round(self) -> bool:
        return not self.cancelled and any(round_.pending for round_ in self.rounds)

    @property
    def status(self) -> Status:
        played_out = self.rounds and not self.in_round and self.is_last(self.rounds[-1])
        if self.ended or self.cancelled or played_out:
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
        """Returns the tables that are waiting for a result."""
        rounds = [round_ for round_ in self.rounds if round_.pending and not self.cancelled]
        return [table for round_ in rounds for table in self.tables_of(round_) if not table.result]

    def round(self, number: int) -> Round:
        if not 0 < number <= len(self.rounds):
            raise Refusal("not_found", "round", round=number)
        return self.rounds[number - 1]

    def whole(self, id_: str) -> Entrant:
        """Returns the entrant that this record is part of, with the tables of all their records."""
        entrant = self.people.survivor(id_)
        if not entrant.absorbed:
            return entrant
        group = list(self.people.group(entrant.id))
        tables = dict.fromkeys(table for part in group for table in part.tables)
        return replace(
            entrant,
            status=min((part.status for part in group), key=_PRECEDENCE.index),
            tables=tuple(sorted(tables, key=lambda table: self.tables[table].round)),
            entered_after=min(part.entered_after for part in group),
        )

    def field(self) -> Iterator[Entrant]:
        """Yields each entrant once and whole, in order of entry, without those who were removed."""
        for record in self.entrants.values():
            if not record.merged_into:
                entrant = self.whole(record.id) if record.absorbed else record
                if entrant.status != "removed":
                    yield entrant

    def entrant(self, id_: str) -> Entrant:
        if id_ not in self.entrants or (entrant := self.whole(id_)).status == "removed":
            raise Refusal("not_found", "entrant")
        return entrant

    def entrant_for(self, player: str | None) -> Entrant | None:
        """Returns the player's entrant, if they have entered."""
        record = self.people.held_by(player)
        entrant = self.whole(record.id) if record else None
        return entrant if entrant and entrant.status != "removed" else None

    def is_playing(self, entrant: Entrant) -> bool:
        """Whether to seat them. Whoever asks for a place that is seated waits for the answer."""
        place = self.people.requests.get(entrant.id)
        return entrant.status == "active" and not (place and self.whole(place).status == "active")

    def has_room(self, more: int = 1) -> bool:
        """Whether the cap allows that many more. Only those who are playing count towards it."""
        return len(self.entrants) + more <= self.plan.cap or more <= self.free_places()

    def free_places(self) -> int:
        return max(0, self.plan.cap - sum(map(self.is_playing, self.field())))

    def seat_of(self, player: str | None, table: Table) -> str | None:
        """Returns the one of the table's entrants that is the player, or part of their record."""
        own = self.people.of_player.get(player or "")
        survivor = own and self.people.survivor(own).id
        return next((x for x in table.entrants if self.people.survivor(x).id == survivor), None)

    def seats(self, player: str, table: Table) -> bool:
        """Whether the player is one of the table's entrants, or was when its game was played."""
        return player in table.players or self.seat_of(player, table) is not None

    def seats_in(self, round_: int, id_: str) -> list[tuple[Table, str]]:
        """Returns an entrant's seats in a round. There are several only after a merge."""
        group = self.people.group(self.people.survivor(id_).id)
        seats = ((self.tables[table], part.id) for part in group for table in part.tables)
        return [(table, seat) for table, seat in seats if table.round == round_]

    def expects(self, table: Table, id_: str) -> bool:
        """Whether that seat's entrant is still to come: they are in, and have no other seat."""
        return self.whole(id_).status == "active" and len(self.seats_in(table.round, id_)) == 1

    def table(self, id_: str) -> Table:
        if id_ not in self.tables:
            raise Refusal("not_found", "table")
        return self.tables[id_]

    def versions(self, id_: str) -> tuple[Table | None, tuple[Table, ...]]:
        """Returns a table if it counts, and as it was with each result that no longer does."""
        table, earlier = self.tables.get(id_), self.replaced.get(id_, ())
        if self.cancelled:
            return None, (*earlier, table) if table and table.result else earlier
        return table, earlier

    def open_table(self, entrant: Entrant) -> Table | None:
        """Returns the entrant's latest table, if it has no result yet."""
        if not entrant.tables or self.cancelled:
            return None
        seats = self.seats_in(self.tables[entrant.tables[-1]].round, entrant.id)
        table = next((t for t, _ in seats if entrant.player in t.players), seats[0][0])
        return None if table.result else table

    def meets_online(self, player: str, entrant: Entrant) -> bool:
        """Whether the player sits in the entrant's open game."""
        table = self.open_table(entrant)
        return bool(table and table.game and self.seats(player, table))

    def check_unfinished(self) -> None:
        if self.status == "finished":
            raise Refusal("wrong_phase", "tournament_over")
