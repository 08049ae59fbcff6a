"""The cheapest round there is, for a field small enough to try every set of players."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

from domain.tournament.seating.costs import Costs
from domain.tournament.seating.sizes import Round

LARGEST_FIELD = 16


class _Seating(NamedTuple):
    cost: int
    tables: tuple[int, ...]  # a bit for each player


def cheapest(costs: Costs, sizes: Sequence[int]) -> Round:
    """Returns the cheapest round. Of equal ones, that with its larger tables at the top."""
    players = range(len(costs.odd))
    # The first player not yet seated must sit somewhere, so only the tables they head are tried.
    headed: list[list[tuple[int, int, int]]] = [[] for _ in players]
    for size in set(sizes):
        for table in combinations(players, size):
            headed[table[0]].append((costs.of_table(table), sum(1 << p for p in table), size))
    for tables in headed:
        tables.sort()

    @cache
    def seat(unseated: int, free: tuple[int, ...]) -> _Seating:
        if not unseated:
            return _Seating(0, ())
        best: _Seating | None = None
        first = (unseated & -unseated).bit_length() - 1
        for cost, table, size in headed[first]:
            if table & unseated == table and size in free:
                if best and cost > best.cost:
                    break
                taken = free.index(size)
                rest, others = seat(unseated ^ table, free[:taken] + free[taken + 1 :])
                if not best or (cost + rest, -size) < (best.cost, -best.tables[0].bit_count()):
                    best = _Seating(cost + rest, (table, *others))
        assert best
        return best

    _, chosen = seat((1 << len(players)) - 1, tuple(sizes))
    return [[player for player in players if table >> player & 1] for table in chosen]
