"""Keeps a league's ratings between requests, so that only what has changed is rated again."""

from itertools import takewhile
from operator import eq

from domain.league.events import TableRecorded
from domain.league.ratings import Rated, in_order_of_play, rate_tables
from domain.league.state import League


class RatingsCache:
    def __init__(self) -> None:
        self._tables: list[TableRecorded] = []
        self._merges: object = None
        self._histories: dict[str, list[Rated]] = {}

    def histories(self, league: League) -> dict[str, list[Rated]]:
        """Returns each player's history, rating again from the first result that has changed."""
        tables, unchanged = in_order_of_play(league), 0
        merges = league.merges
        if merges == self._merges:
            unchanged = sum(takewhile(bool, map(eq, tables, self._tables)))
        kept = self._histories
        if outdated := {table.source for table in self._tables[unchanged:]}:
            kept = {p: [r for r in past if r.source not in outdated] for p, past in kept.items()}
        self._histories = rate_tables(league, tables[unchanged:], kept)
        self._tables, self._merges = tables, merges
        return self._histories
