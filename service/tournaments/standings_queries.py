"""Builds a tournament's standings, with their workings, and those of its clubs."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, partial

from domain.game.house_bots import HOUSE_BOTS
from domain.tournament import rounds
from domain.tournament.plan import MOST_ENTRANTS
from domain.tournament.scoring import UNIT
from domain.tournament.standings import (
    Standing,
    counted_tables,
    scored_size,
    standings,
    table_points,
)
from domain.tournament.state import Table, Tournament
from infra.bounded_cache import BoundedCache
from infra.database import Database
from infra.stores.players import Players
from service.competitions.clubs import ClubStandings, club_standings
from service.competitions.directory import Directories
from service.http.paging import RankQuery, cut_ranks
from service.stream_types import TournamentStreams
from service.tournaments import external_ids
from service.tournaments import replies as r
from service.tournaments.views import shown_status


@dataclass
class StandingsQueries:
    database: Database
    tournaments: TournamentStreams
    players: Players
    directories: Directories

    def __post_init__(self) -> None:
        self._ranked = BoundedCache[str, tuple[Tournament, list[Standing]]](100)
        self._out = BoundedCache[str, tuple[Tournament, set[str]]](100)

    async def all_standings(self, id_: str, viewer: str | None) -> list[r.StandingRow]:
        return (await self.standings(id_, RankQuery(limit=2 * MOST_ENTRANTS), viewer)).items

    async def standings(
        self, tournament: Tournament | str, query: RankQuery, viewer: str | None = None
    ) -> r.Standings:
        if isinstance(tournament, str):
            tournament = await self.tournaments.get(tournament)
        ranked = self._standings(tournament)
        page, next_ = cut_ranks(ranked, query)
        named = await self.directories.entrants(tournament, [row.entrant.id for _, row in page])
        external = await external_ids.shown_to(self.database, tournament, viewer, named)
        opponents = {
            row.entrant.id: r.Opponent(row.entrant.id, row.earned / UNIT) for row in ranked
        }
        played = cache(partial(_played, tournament, counted_tables(tournament)))
        items = [
            r.StandingRow(
                entrant=row.entrant.id,
                player=row.entrant.player,
                external_id=external.get(row.entrant.id),
                name=named[row.entrant.id].shown,
                club=named[row.entrant.id].club,
                bot=row.entrant.player in self.players.bots,
                level=HOUSE_BOTS.get(row.entrant.player),
                rank=rank,
                points=row.points / UNIT,
                points_exact=str(Fraction(row.points, UNIT)),
                status=shown_status(row.entrant),
                final_place=row.final_place,
                reached_round=row.reached or None,
                penalties=row.penalties / UNIT,
                tie_breaks=r.TieBreaks(
                    float(mean := row.opponents_mean), str(mean), row.first_places, row.entrant.lot
                ),
                results=[x for id_ in row.entrant.tables if (x := played(id_).get(row.entrant.id))],
                opponents=list(filter(None, map(opponents.get, row.opponents))),
            )
            for rank, row in page
        ]
        return r.Standings(items, next_)

    async def clubs(self, id_: str, query: RankQuery) -> ClubStandings:
        tournament = await self.tournaments.get(id_)
        points = {
            row.entrant.id: Fraction(row.points, UNIT)
            for row in self._standings(tournament)
            if (row.opponents or row.earned) and row.entrant.status != "disqualified"
        }
        named = await self.directories.entrants(tournament, points)
        return await asyncio.to_thread(club_standings, points, named, tournament.entrants, query)

    def rank(self, tournament: Tournament, entrant: str) -> int:
        return [row.entrant.id for row in self._standings(tournament)].index(entrant) + 1

    def knocked_out(self, tournament: Tournament) -> set[str]:
        """Returns the players who are out. It is worked out once, as they all ask together."""
        known, out = self._out.get(tournament.id, (None, set()))
        if known is not tournament:
            _, out = self._out.put(tournament.id, (tournament, rounds.knocked_out(tournament)))
        return out

    def _standings(self, tournament: Tournament) -> list[Standing]:
        known, ranked = self._ranked.get(tournament.id, (None, []))
        if known is not tournament:
            _, ranked = self._ranked.put(tournament.id, (tournament, standings(tournament)))
        return ranked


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
