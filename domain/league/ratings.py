"""A league's ratings, by openskill's Bradley-Terry model: a function of its log alone."""

from collections import defaultdict
from collections.abc import Mapping
from itertools import takewhile
from operator import eq
from typing import NamedTuple

from msgspec.structs import replace
from openskill.models import BradleyTerryFull

from domain.league.events import TableRecorded
from domain.league.state import League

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
        """What the player's skill almost surely exceeds."""
        return self.mu - 3 * self.sigma


class Ratings:
    """Goes back to the first result that has changed, and on from there."""

    def __init__(self) -> None:
        self._applied: list[TableRecorded] = []
        self._claimed_by: Mapping[str, str] = {}
        self._histories: defaultdict[str, list[Rated]] = defaultdict(list)

    def histories(self, league: League) -> dict[str, list[Rated]]:
        tables, done = list(league.tables.values()), 0
        if league.claimed_by == self._claimed_by:
            done = sum(takewhile(bool, map(eq, tables, self._applied)))
        undone = {table.source for table in self._applied[done:]}
        for history in self._histories.values():
            while history and history[-1].source in undone:
                history.pop()
        for table in tables[done:]:
            if table.report.rated:
                self._rate(table, league)
        self._applied, self._claimed_by = tables, league.claimed_by
        return {player: past.copy() for player, past in self._histories.items() if past}

    def _rate(self, table: TableRecorded, league: League) -> None:
        # In the log's order, even before it has been read back: sums of floats depend on it.
        stored = replace(table.report, places=dict(sorted(table.report.places.items())))
        report = stored.renamed(league.who)
        pasts = [self._histories.get(player) for player in report.places]
        before = [
            [_MODEL.rating(past[-1].mu, past[-1].sigma) if past else _MODEL.rating()]
            for past in pasts
        ]
        last = float(len(report.places))
        ranks = [last if who in report.left else place for who, place in report.places.items()]
        after = _MODEL.rate(before, ranks=ranks)
        for (player, place), (old,), (new,) in zip(
            report.places.items(), before, after, strict=True
        ):
            if player in report.left and new.ordinal() > old.ordinal():
                new = old  # a loss that was expected makes a rating surer, and so can raise it
            if player in report.rated:
                self._histories[player].append(
                    Rated(table.source, table.at, place, new.mu, new.sigma)
                )
