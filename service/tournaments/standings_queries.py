"""Builds a tournament's standings, with their workings, and those of its clubs."""

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, partial
from typing import Any

from msgspec import Raw, json

from domain.game.house_bots import HOUSE_BOTS
from domain.tournament.scoring import UNIT
from domain.tournament.standings import Standing, scored_size, table_points
from domain.tournament.state import Table, Tournament
from infra.database import Database
from infra.stores.players import Players
from service.competitions.clubs import club_standings
from service.competitions.directory import Directories, Named, matching
from service.http.paging import RankQuery
from service.locales.catalogues import Language
from service.tournaments import exports, external_ids
from service.tournaments import replies as r
from service.tournaments.rankings import Ranking, Rankings, worked_out
from service.tournaments.schemas import StandingsQuery
from service.tournaments.views import shown_status

LARGEST_PAGE = 2 * 2**20
"""A page ends early once its rows take so many bytes."""


@dataclass
class StandingsQueries:
    """Each method returns an encoded reply."""

    database: Database
    players: Players
    directories: Directories
    rankings: Rankings

    async def standings(
        self,
        tournament: Tournament,
        query: StandingsQuery,
        viewer: str | None,
        most_bytes: int = LARGEST_PAGE,
    ) -> bytes:
        ranking = await self.rankings.of(tournament)
        found = ranking.rows
        if query.search:
            named = await self.directories.entrants(tournament, ranking.ranks)
            wanted = await worked_out(tournament, partial(matching, named, query.search))
            found = [row for row in found if row.entrant.id in wanted]
        page = found[query.after : query.after + query.limit]
        rows = await self._rows(tournament, ranking, page, viewer, query.workings)

        def encode() -> bytes:
            items = list(_within(most_bytes, rows))
            end = query.after + len(items)
            return json.encode(r.Standings(items, str(end) if end < len(found) else None))

        return await worked_out(tournament, encode)

    async def sheet(self, tournament: Tournament, viewer: str | None, language: Language) -> bytes:
        ranking = await self.rankings.of(tournament)
        rows = await self._rows(tournament, ranking, ranking.rows, viewer, workings=False)
        return await worked_out(tournament, partial(exports.standings, rows, language))

    async def clubs(self, tournament: Tournament, query: RankQuery) -> bytes:
        ranking = await self.rankings.of(tournament)
        named = await self.directories.entrants(tournament, ranking.ranks)

        def encode() -> bytes:
            points = {
                row.entrant.id: Fraction(row.points, UNIT)
                for row in ranking.rows
                if (row.opponents or row.earned) and row.entrant.status != "disqualified"
            }
            return json.encode(club_standings(points, named, tournament.entrants, query))

        return await worked_out(tournament, encode)

    async def _rows(
        self,
        tournament: Tournament,
        ranking: Ranking,
        page: Sequence[Standing],
        viewer: str | None,
        workings: bool,
    ) -> Iterator[r.StandingRow]:
        """Looks the names up. Each row is built only as it is taken."""
        named = await self.directories.entrants(tournament, [row.entrant.id for row in page])
        external = await external_ids.shown_to(self.database, tournament, viewer, named)
        rows = _Rows(tournament, ranking, named, external, self.players.bots)
        return (rows.build(row, workings) for row in page)


@dataclass
class _Rows:
    tournament: Tournament
    ranking: Ranking
    named: Mapping[str, Named]
    external: Mapping[str, str]
    bots: Container[str]

    def __post_init__(self) -> None:
        self._played = cache(partial(_played, self.tournament, self.ranking.tables))

    def build(self, row: Standing, workings: bool) -> r.StandingRow:
        entrant, mean = row.entrant, row.opponents_mean
        return r.StandingRow(
            entrant=entrant.id,
            player=entrant.player,
            external_id=self.external.get(entrant.id),
            name=self.named[entrant.id].shown,
            club=self.named[entrant.id].club,
            bot=entrant.player in self.bots,
            level=HOUSE_BOTS.get(entrant.player),
            rank=self.ranking.ranks[entrant.id],
            points=row.points / UNIT,
            points_exact=str(Fraction(row.points, UNIT)),
            status=shown_status(entrant),
            final_place=row.final_place,
            reached_round=row.reached or None,
            penalties=row.penalties / UNIT,
            tie_breaks=r.TieBreaks(float(mean), str(mean), row.first_places, entrant.lot),
            results=self._results(row) if workings else [],
            opponents=self._opponents(row) if workings else [],
        )

    def _results(self, row: Standing) -> list[r.Played]:
        return [x for id_ in row.entrant.tables if (x := self._played(id_).get(row.entrant.id))]

    def _opponents(self, row: Standing) -> list[r.Opponent]:
        rows, ranks, _ = self.ranking
        return [
            r.Opponent(x, rows[ranks[x] - 1].earned / UNIT) for x in row.opponents if x in ranks
        ]


def _within(most_bytes: int, rows: Iterable[r.StandingRow]) -> Iterator[Any]:
    """Yields the rows encoded, and stops after the one that fills the page."""
    for row in rows:
        yield Raw(encoded := json.encode(row))
        if (most_bytes := most_bytes - len(encoded)) <= 0:
            return


def _played(tournament: Tournament, tables: Mapping[str, Table], id_: str) -> dict[str, r.Played]:
    """Returns each entrant's result at a table, if it has one."""
    table = tables[id_]
    if table.result is None:
        return {}
    points, size = table_points(tournament, table), scored_size(table)
    places = table.result.report.places
    return {
        entrant: r.Played(
            table.round, id_, size, places.get(entrant), points.get(entrant, 0) / UNIT
        )
        for entrant in table.entrants
    }
