"""Points, tie-breaks and ranks, worked out afresh from the results."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Any

from msgspec.structs import replace

from domain.game.settings import FEWEST_PLAYERS
from domain.tournament.scoring import UNIT, Criterion, Scoring
from domain.tournament.state import Entrant, Table, Tournament
from domain.value import Value

_UNPLACED = 99
_RUN = 1000
SPARE = "spare "
"""Put before the id in a seat that does not count, so that it is nobody's."""


class Standing(Value, frozen=True):
    entrant: Entrant
    earned: int
    penalties: int
    opponents: list[str]
    """Each opponent, listed once for every meeting."""
    opponents_total: int
    first_places: int
    reached: int
    """The last round of a knockout that they were seated in."""
    final_place: int | None

    @property
    def points(self) -> int:
        return self.earned - self.penalties

    @property
    def opponents_mean(self) -> Fraction:
        return Fraction(self.opponents_total, UNIT * (len(self.opponents) or 1))

    def sporting_order(self, scoring: Scoring) -> list[float]:
        """Returns everything that ranks an entrant before the lot does. Lower is better."""
        return [self.entrant.status == "disqualified", *[_KEYS[x](self) for x in scoring.order]]


_KEYS: dict[Criterion, Callable[[Standing], float]] = {
    "final_place": lambda row: row.final_place or _UNPLACED,
    "reached": lambda row: -row.reached,
    "points": lambda row: -row.points,
    # Equal fractions of such small numbers are equal as floats too, and unequal ones unequal.
    "opponents_mean": lambda row: -row.opponents_total / (len(row.opponents) or 1),
    "first_places": lambda row: -row.first_places,
}


def scored_size(table: Table) -> int:
    """Returns the size to score by: those who played, or all seated if too few came to play."""
    present = len(table.result.report.places) if table.result else 0
    return present if present >= FEWEST_PLAYERS else len(table.entrants)


def table_points(tournament: Tournament, table: Table) -> dict[str, int]:
    """Returns what a table gives its entrants. Anyone left out gets 0."""
    gives_points = tournament.gives_points(table.round)
    return worth_of_places(tournament.scoring, table) if gives_points else {}


def worth_of_places(scoring: Scoring, table: Table) -> dict[str, int]:
    """Returns what the table's places are worth in a round that gives points."""
    if table.result is None:
        return {}
    report = table.result.report
    places = list(report.places.values())
    n = scored_size(table)
    return {
        entrant: scoring.place_points(place, n, places.count(place))
        for entrant, place in report.places.items()
        if entrant not in report.left or scoring.leavers_score
    }


def penalty_points(tournament: Tournament) -> Counter[str]:
    """Returns the points that each entrant has lost to penalties."""
    points = Counter[str]()
    for penalty in tournament.penalties:
        points[tournament.people.survivor(penalty.entrant).id] += penalty.hundredths * UNIT // 100
    return points


def spare_seats(tournament: Tournament) -> set[tuple[str, str]]:
    """Returns the seats, as table and entrant, that do not count.

    Entrants who were merged may both have been seated in a round. Only the better seat counts.
    """

    def merit(seat: tuple[Table, str]) -> tuple[int, str]:
        table, id_ = seat
        return -worth_of_places(tournament.scoring, table).get(id_, -1), id_

    spare = set[tuple[str, str]]()
    for entrant in tournament.entrants.values():
        if entrant.absorbed and not entrant.merged_into:
            for round_ in tournament.rounds:
                seats = sorted(tournament.seats_in(round_.number, entrant.id), key=merit)
                spare.update((table.id, id_) for table, id_ in seats[1:])
    return spare


def counted_tables(tournament: Tournament) -> dict[str, Table]:
    """Returns the tables as the standings see them: each result goes to the whole entrant."""
    merged = [entrant for entrant in tournament.entrants.values() if entrant.merged_into]
    tables, spare = dict(tournament.tables), spare_seats(tournament)
    for id_ in {id_ for entrant in merged for id_ in entrant.tables} | {x for x, _ in spare}:
        table = tables[id_]
        whole = {x: tournament.people.survivor(x).id for x in table.entrants}
        counted = {x: SPARE + x if (id_, x) in spare else whole[x] for x in table.entrants}
        result = table.result and replace(
            table.result, report=table.result.report.renamed(counted.__getitem__)
        )
        tables[id_] = replace(table, entrants=tuple(counted.values()), result=result)
    return tables


def standings(tournament: Tournament) -> list[Standing]:
    """Returns every entrant's standing, best first."""
    earned, firsts, penalties = Counter[str](), Counter[str](), penalty_points(tournament)
    met, tables = defaultdict[str, list[str]](list), counted_tables(tournament)
    for round_ in tournament.rounds:
        for table in map(
            tables.__getitem__, round_.tables if tournament.gives_points(round_.number) else ()
        ):
            for entrant, points in table_points(tournament, table).items():
                earned[entrant] += points
            if table.result and table.result.report.played:
                places = table.result.report.places
                came = sorted(places)  # as the log has them, so that every node lists them alike
                for entrant, place in places.items():
                    met[entrant] += [other for other in came if other != entrant]
                    if place == 1:
                        firsts[entrant] += 1

    knockout, final_places = tournament.plan.format == "knockout", _final_places(tournament, tables)
    scoring = tournament.scoring
    rows = [
        Standing(
            entrant=entrant,
            earned=earned[id_],
            penalties=penalties[id_],
            opponents=met[id_],
            opponents_total=sum(map(earned.__getitem__, met[id_])),
            first_places=firsts[id_],
            reached=tables[entrant.tables[-1]].round if knockout and entrant.tables else 0,
            final_place=final_places.get(id_),
        )
        for entrant in tournament.field()
        for id_ in [entrant.id]
    ]
    return _in_order(rows, lambda row: (*row.sporting_order(scoring), row.entrant.lot))


def _in_order(rows: list[Standing], key: Callable[[Standing], tuple[Any, ...]]) -> list[Standing]:
    """Sorts in runs and merges them, since one sort of 20,000 would keep the GIL for 40 ms."""
    runs = [sorted(rows[first : first + _RUN], key=key) for first in range(0, len(rows), _RUN)]
    return runs[0] if len(runs) == 1 else list(heapq.merge(*runs, key=key))


def _final_places(tournament: Tournament, tables: Mapping[str, Table]) -> dict[str, int]:
    """Returns each finalist's place. One who was absent comes after those who played."""
    if not tournament.rounds or not tournament.rounds[-1].final:
        return {}
    table = tables[tournament.rounds[-1].tables[0]]
    if table.result is None or not table.result.report.places:
        return {}
    places = table.result.report.places
    return {entrant: places.get(entrant, len(table.entrants)) for entrant in table.entrants}
