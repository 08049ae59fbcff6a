"""What has to be worked out from a whole tournament: once for each state, and off the loop."""

from collections.abc import Callable, Hashable, Mapping
from functools import partial
from typing import NamedTuple, TypeVar

from domain.tournament import rounds
from domain.tournament.standings import Standing, counted_tables, standings
from domain.tournament.state import Table, Tournament
from service.engine.long_work import by_size
from service.engine.shared_work import SharedWork

T = TypeVar("T")

_KEPT = 50_000
"""How many entrants and tables the kept rankings may have in all. A larger one is kept alone."""


async def worked_out(tournament: Tournament, work: Callable[[], T]) -> T:
    """Does work that grows with the tournament: off the loop, unless that is small."""
    return await by_size(len(tournament.entrants) + len(tournament.tables), work)


def version_of(tournament: Tournament) -> Hashable:
    """Tells a tournament's states apart, even two with one `seq` if the log has lost events."""
    return tournament.seq, tournament.at


class Ranking(NamedTuple):
    rows: list[Standing]
    ranks: dict[str, int]
    tables: Mapping[str, Table]
    """As the standings count them."""


class Overview(NamedTuple):
    size: int
    full: bool
    knocked_out: set[str]
    misseated: tuple[list[str], list[str]]


class Rankings:
    def __init__(self) -> None:
        self._rankings = SharedWork[str, Ranking](
            _KEPT, lambda x: min(len(x.rows) + len(x.tables), _KEPT)
        )
        self._overviews = SharedWork[str, Overview](_KEPT, lambda x: 100 + len(x.knocked_out))

    async def of(self, tournament: Tournament) -> Ranking:
        work = partial(worked_out, tournament, partial(_ranking, tournament))
        return await self._rankings.get(tournament.id, work, version_of(tournament))

    async def overview(self, tournament: Tournament) -> Overview:
        work = partial(worked_out, tournament, partial(_overview, tournament))
        return await self._overviews.get(tournament.id, work, version_of(tournament))


def _ranking(tournament: Tournament) -> Ranking:
    rows = standings(tournament)
    ranks = {row.entrant.id: rank for rank, row in enumerate(rows, 1)}
    return Ranking(rows, ranks, counted_tables(tournament))


def _overview(tournament: Tournament) -> Overview:
    out, misseated = rounds.knocked_out(tournament), rounds.misseated(tournament)
    return Overview(tournament.size, not tournament.has_room(), out, misseated)
