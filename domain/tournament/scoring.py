"""The versions of a tournament's scoring. Its first event names one, and none is ever edited."""

from collections.abc import Container, Mapping
from typing import Literal

from domain.value import Value

UNIT = 600
"""Points are whole 600ths: exact for any share of any table, and for penalties in hundredths."""

Criterion = Literal["final_place", "reached", "points", "opponents_mean", "first_places"]


class Scoring(Value, frozen=True):
    places: Mapping[int, tuple[int, ...]]
    """What each place is worth, by the size of the table."""
    leavers_score: bool
    """Whether someone who left a match gets the points of their place."""
    final_scores: bool
    """Whether a final after other rounds gives points, besides ordering the finalists."""
    order: tuple[Criterion, ...]
    """What ranks entrants before the lot does."""
    go_on: int
    """How many go on from each table of a knockout."""

    def place_points(self, place: int, size: int, sharing: int) -> int:
        """Returns what a place is worth. Those who share places share their points."""
        return sum(self.places[size][place - 1 : place - 1 + sharing]) // sharing


SCORINGS = {
    1: Scoring(
        places={3: (600, 300, 0), 4: (600, 400, 200, 0), 5: (600, 450, 300, 150, 0)},
        leavers_score=False,
        final_scores=False,
        order=("final_place", "reached", "points", "opponents_mean", "first_places"),
        go_on=2,
    )
}
"""A new tournament takes the highest, or in a league the one that its season names."""


def check_known(version: int, versions: Container[int]) -> None:
    """Fails the decoding of an event that names a version from a later release."""
    if version not in versions:
        raise ValueError(f"Unknown version {version}")
