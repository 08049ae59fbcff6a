"""A league's ratings, by openskill's Bradley-Terry model. They depend on its events alone."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace
from openskill.models import BradleyTerryFull

from domain.league.events import TableRecorded

_MODEL = BradleyTerryFull()
"""Compares every pair at a table, with a tie as half a win, so shared places keep their order."""


class Rated(NamedTuple):
    """A player's rating just after one game or table."""

    source: str
    at: int
    place: int
    mu: float
    sigma: float

    @property
    def rating(self) -> float:
        """The skill that the player almost surely exceeds."""
        return self.mu - 3 * self.sigma


def rate_tables(
    tables: Iterable[TableRecorded], who: Callable[[str], str], before: Mapping[str, list[Rated]]
) -> dict[str, list[Rated]]:
    """Rates the tables in order, and returns each player's history, continued from `before`.

    `who` gives the account that has claimed a guest's place, as `League.current_id` does.
    """
    histories = {player: history.copy() for player, history in before.items() if history}
    for table in tables:
        if table.report.rated:
            for player, rated in _rate(table, who, histories).items():
                histories.setdefault(player, []).append(rated)
    return histories


def _rate(
    table: TableRecorded, who: Callable[[str], str], histories: Mapping[str, Sequence[Rated]]
) -> dict[str, Rated]:
    """Returns the new ratings. Leavers tie for last, and leaving never raises a rating."""
    # Players are sorted as the log stores them, since a sum of floats depends on its order.
    report = replace(table.report, places=dict(sorted(table.report.places.items()))).renamed(who)
    before = [
        [_MODEL.rating(past[-1].mu, past[-1].sigma) if past else _MODEL.rating()]
        for past in map(histories.get, report.places)
    ]
    last = float(len(report.places))
    ranks = [last if player in report.left else place for player, place in report.places.items()]
    after = _MODEL.rate(before, ranks=ranks)
    ratings = {}
    for (player, place), (old,), (new,) in zip(report.places.items(), before, after, strict=True):
        if player in report.left and new.ordinal() > old.ordinal():
            new = old  # an expected loss lowers sigma, which can raise the rating
        if player in report.rated:
            ratings[player] = Rated(table.source, table.at, place, new.mu, new.sigma)
    return ratings
