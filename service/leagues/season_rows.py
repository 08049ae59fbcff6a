"""The figures in a row of a season table, which the API and the export both give."""

from collections.abc import Callable
from typing import Any

from domain.league.season_table import Row
from domain.league.state import Divisions

ResultType = Callable[[str, str | None, float, bool], object]


def figures(row: Row, rank: int, moved: Divisions, result: ResultType) -> dict[str, Any]:
    return {
        "division": row.division,
        "rank": rank,
        "points": float(row.points),
        "points_exact": str(row.points),
        "penalties": float(row.penalties),
        "next_division": moved.get(row.member, row.division),
        "results": [
            result(x.tournament, x.table, float(x.points), n < row.counted)
            for n, x in enumerate(row.results)
        ],
    }
