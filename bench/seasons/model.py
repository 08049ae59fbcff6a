"""Who played what in one league, and what the manual says follows. It imports none of Fero."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from statistics import mean

from openskill.models import BradleyTerryFull


@dataclass(eq=False)
class Account:
    id: str
    name: str
    token: str
    record: "Record | None" = None
    """The last that it held."""


@dataclass(eq=False)
class Record:
    id: str
    name: str
    account: Account | None = None
    member: bool | None = None
    """None until they first become one."""
    removal: int = 0
    """The number of the one that last took them out."""
    into: "Record | None" = None
    brought: Account | None = None
    """The account that they took into that merge."""
    by_claim: bool = False
    relinked: bool = False
    has_merged: bool = False
    asks_for: "Record | None" = None

    @property
    def person(self) -> "Record":
        return self.into.person if self.into else self


@dataclass(eq=False)
class Seat:
    """An entrant, or a place in an online game, where `account` is who played."""

    id: str
    record: Record
    status: str = "active"
    account: Account | None = None

    @property
    def party(self) -> Record:
        """Whose statistics and debts it is in. Those of an online game go with the account."""
        return ((self.account and self.account.record) or self.record).person


@dataclass(eq=False)
class Table:
    id: str
    seats: list[Seat]
    places: dict[Seat, int] | None = None
    """In seat order, without the absent."""
    counts: bool = True
    paid: set[tuple[Seat, Seat]] = field(default_factory=set)

    @property
    def played(self) -> dict[Seat, int]:
        return self.places if self.counts and self.places and len(self.places) >= 3 else {}

    def points(self) -> dict[Record, Fraction]:
        """From 1 for first to 0 for last, in even steps. Those who share places share them."""
        places = self.places or {}
        steps = len(places if len(places) >= 3 else self.seats) - 1
        sharing = Counter(places.values())
        return {
            seat.record.person: 1 - (place - 1 + Fraction(sharing[place] - 1, 2)) / steps
            for seat, place in places.items()
        }

    def beers(self) -> set[tuple[Seat, Seat]]:
        """The last owes the first and, of five, the fourth owes the second."""
        order = sorted(self.played, key=self.played.__getitem__)
        pairs = ((order[-1 - n], order[n]) for n in range({0: 0, 5: 2}.get(len(order), 1)))
        return {pair for pair in pairs if pair[0].party is not pair[1].party}


@dataclass(eq=False)
class Event:
    """An evening's tournament, or a division's fixtures."""

    id: str
    season: int
    length: int
    division: int | None = None
    seats: dict[str, Seat] = field(default_factory=dict)
    rounds: list[list[Table]] = field(default_factory=list)
    ended: bool = False
    cancelled: bool = False

    @property
    def path(self) -> str:
        return f"/v1/tournaments/{self.id}"

    @property
    def tables(self) -> list[Table]:
        return [table for round_ in self.rounds for table in round_]

    @property
    def waiting(self) -> list[Table]:
        return [table for table in self.tables if table.places is None]

    @property
    def finished(self) -> bool:
        played_out = len(self.rounds) == self.length and not self.waiting
        return self.ended or self.cancelled or played_out

    def seats_of(self, person: Record) -> list[Seat]:
        return [seat for seat in self.seats.values() if seat.record.person is person]

    def entrants(self) -> list[Record]:
        return [*{x.record.person: 0 for x in self.seats.values() if x.status != "removed"}]

    def is_active(self, person: Record | None) -> bool:
        return person is not None and any(x.status == "active" for x in self.seats_of(person))

    def results(self) -> dict[Record, list[tuple[str, int, Fraction]]]:
        """Each entrant's tables, with their place and points there."""
        found = defaultdict[Record, list[tuple[str, int, Fraction]]](list)
        for table in self.tables:
            for seat, place in (table.places or {}).items():
                person = seat.record.person
                found[person].append((table.id, place, table.points()[person]))
        return found

    def merits(self) -> dict[Record, tuple[Fraction, Fraction, int]]:
        """For each who has played: their points, their opponents' mean, and their first places."""
        totals = {x: sum((r[2] for r in own), Fraction()) for x, own in self.results().items()}
        met, firsts = defaultdict[Record, list[Fraction]](list), Counter[Record]()
        for table in self.tables:
            for seat, place in table.played.items():
                others = (totals[x.record.person] for x in table.played if x is not seat)
                met[seat.record.person] += others
                firsts[seat.record.person] += place == 1
        return {x: (totals[x], mean(met[x]), firsts[x]) for x in met}

    def scores(self) -> Iterator[tuple[Record, Fraction]]:
        """What it gives towards the season, except a fixture's zeros."""
        if self.division and not self.cancelled:
            yield from (pair for x in self.tables for pair in x.points().items() if pair[1])
        elif self.finished:
            merits = self.merits()
            for person, own in merits.items():
                twice = sum((own > x) + (own >= x) for x in merits.values()) - 1
                yield person, Fraction(twice, 2 * (len(merits) - 1))


@dataclass
class League:
    id: str
    best_of: int | None
    records: dict[str, Record] = field(default_factory=dict)
    events: list[Event] = field(default_factory=list)
    results: dict[str, Table] = field(default_factory=dict)
    """Every table and game that has ever had a result, in order of the first."""
    closed: list[dict[Record, int]] = field(default_factory=list)
    """The members of each closed season, with the division of their person."""
    removals: int = 0

    @property
    def path(self) -> str:
        return f"/v1/leagues/{self.id}"

    @property
    def season(self) -> int:
        return len(self.closed) + 1

    def people(self) -> list[Record]:
        return [record for record in self.records.values() if not record.into]

    def parts(self, person: Record) -> list[Record]:
        return [record for record in self.records.values() if record.person is person]

    def members(self) -> list[Record]:
        return [x for x in self.people() if any(part.member for part in self.parts(x))]

    def note_holders(self) -> None:
        for record in self.records.values():
            if record.account:
                record.account.record = record

    def played_at_once(self, one: Record, other: Record) -> bool:
        rounds = [round_ for event in self.events for round_ in event.rounds]
        games = [[table] for table in self.results.values() if table.seats[0].account]
        return any(
            {one, other} <= {seat.record.person for table in tables for seat in table.places or ()}
            for tables in rounds + games
        )

    def link(self, record: Record, account: Account | None) -> None:
        record.account, record.relinked = account, True
        self.end_requests(record)

    def merge(self, record: Record, into: Record, by_claim: bool = False) -> None:
        record.into, record.by_claim = into, by_claim
        record.has_merged = into.has_merged = True
        self.end_requests(record)
        if record.account and not into.account:
            into.account, record.brought, record.account = record.account, record.account, None
            self.end_requests(into)

    def unmerge(self, record: Record) -> None:
        assert record.into
        if record.brought and record.brought is record.into.account:
            record.account, record.into.account = record.brought, None
            self.end_requests(record.into)
        record.into = record.brought = None

    def end_requests(self, record: Record) -> None:
        for other in self.records.values():
            if record in (other, other.asks_for):
                other.asks_for = None

    def admit(self, person: Record) -> None:
        """Records that were removed together come back together."""
        former = [part for part in self.parts(person) if part.member is False]
        for part in [x for x in former if x.removal == max(y.removal for y in former)] or [person]:
            part.member = True

    def admit_the_seated(self) -> None:
        for event in self.events:
            seated = (x for table in event.tables for x in table.seats if x.status != "removed")
            for person in (x.record.person for x in seated if not event.cancelled):
                if all(part.member is None for part in self.parts(person)):
                    person.member = True

    def ratings(self) -> dict[Record, tuple[int, float, float]]:
        """Each person's games, mu and sigma, by openskill. In an online game the last resigned."""
        model, found = BradleyTerryFull(), dict[Record, tuple[int, float, float]]()
        for table in filter(lambda table: table.played, self.results.values()):
            old = [found.get(x.record.person, (0, model.mu, model.sigma)) for x in table.played]
            teams = [[model.rating(mu, sigma)] for _, mu, sigma in old]
            rated = model.rate(teams, ranks=[*table.played.values()])
            for seat, (games, mu, sigma), [new] in zip(table.played, old, rated, strict=True):
                left = seat.account and table.played[seat] == 3
                if not (left and new.mu - 3 * new.sigma > mu - 3 * sigma):
                    mu, sigma = new.mu, new.sigma
                found[seat.record.person] = games + 1, mu, sigma
        return found
