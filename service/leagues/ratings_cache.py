"""Keeps leagues' ratings between requests, so that only what has changed is rated again."""

from itertools import takewhile
from operator import eq
from typing import NamedTuple

from domain.league.events import TableRecorded
from domain.league.ratings import Rated, in_order_of_play, rate_tables
from domain.league.state import League
from service.engine.long_work import by_size
from service.engine.shared_work import SharedWork

Histories = dict[str, list[Rated]]

_TABLES_KEPT = 40_000
"""How many results the kept ratings may be from. A league with more is kept alone."""


class Ratings(NamedTuple):
    """Each player's history, and what it was worked out from."""

    tables: list[TableRecorded]
    merges: dict[str, str]
    histories: Histories


def rated(league: League, earlier: Ratings | None) -> Ratings:
    """Rates again from the first result that differs from those of the `earlier` ratings."""
    tables, merges = in_order_of_play(league), league.merges
    if earlier is None or earlier.merges != merges:
        earlier = Ratings([], merges, {})
    unchanged, kept = sum(takewhile(bool, map(eq, tables, earlier.tables))), earlier.histories
    if outdated := {table.source for table in earlier.tables[unchanged:]}:
        kept = {p: [r for r in past if r.source not in outdated] for p, past in kept.items()}
    return Ratings(tables, merges, rate_tables(league, tables[unchanged:], kept))


class RatingsCache:
    """`hash_` is that of the league's last event."""

    def __init__(self) -> None:
        self._kept = SharedWork[str, Ratings](
            _TABLES_KEPT, lambda x: min(20 + len(x.tables), _TABLES_KEPT)
        )

    async def histories(self, league: League, hash_: bytes) -> Histories:
        async def rate() -> Ratings:
            # Each table takes as long as ten rows do. What was last may change before its turn.
            size = max(10 * len(league.tables), len(league.people.records))
            return await by_size(size, lambda: rated(league, self._kept.last(league.id)))

        return (await self._kept.get(league.id, rate, hash_)).histories

    async def start_from(self, league: League, hash_: bytes, histories: Histories) -> None:
        """Takes ratings that were stored, unless it has some."""

        def stored() -> Ratings:
            return Ratings(in_order_of_play(league), league.merges, histories)

        if self._kept.last(league.id) is None:
            await self._kept.get(league.id, lambda: by_size(len(league.tables), stored), hash_)
