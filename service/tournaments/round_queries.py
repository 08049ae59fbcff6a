"""Builds the replies about a tournament's rounds and tables."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial

from msgspec import json

from domain.instants import as_datetime, optional_datetime
from domain.tournament.results import deadline
from domain.tournament.state import Table, Tournament
from infra.database import Database
from service.competitions.directory import Directories, matching
from service.http.prepared import encoded_list
from service.locales.catalogues import Language
from service.tournaments import replies as r
from service.tournaments.exports import Identities, Identity
from service.tournaments.external_ids import shown_to
from service.tournaments.rankings import worked_out
from service.tournaments.round_scheduler import RoundScheduler
from service.tournaments.schemas import TablesQuery
from service.tournaments.views import table_view

TableSheet = Callable[[Iterable[r.TableView], Identities, Language], bytes]


@dataclass
class RoundQueries:
    """A method that returns bytes returns an encoded reply."""

    database: Database
    directories: Directories
    scheduler: RoundScheduler

    async def round(self, tournament: Tournament, number: int, query: TablesQuery) -> bytes:
        round_, end = tournament.round(number), query.after + query.limit
        await self.scheduler.until_games_open(tournament)
        found = await self._found(tournament, tournament.tables_of(round_), query)
        views = await self._views(tournament, found[query.after : end])

        def encode() -> bytes:
            due = optional_datetime(deadline(tournament, round_))
            next_ = str(end) if end < len(found) else None
            seated_at, items = as_datetime(round_.seated_at), encoded_list(views)
            return json.encode(
                r.TournamentRound(number, round_.final, seated_at, items, due, next_)
            )

        return await worked_out(tournament, encode)

    async def seats(self, tournament: Tournament, number: int) -> bytes:
        tables = tournament.tables_of(tournament.round(number))
        named = await self.directories.entrants(tournament, _entrants(tables))
        seats = (r.TakenSeat(named[x].shown, at.number) for at in tables for x in at.entrants)
        return await worked_out(
            tournament, lambda: json.encode(r.SeatList(encoded_list(seats), None))
        )

    async def table(self, tournament: Tournament, table: str) -> r.TableView:
        return next(await self._views(tournament, [tournament.tables[table]]))

    async def sheet(
        self, tournament: Tournament, write: TableSheet, viewer: str | None, language: Language
    ) -> bytes:
        """Writes every round's tables as CSV."""
        named = await self.directories.entrants(tournament, tournament.entrants)
        external = await shown_to(self.database, tournament, viewer, named)

        def encode() -> bytes:
            identities = {
                x: Identity(named[x].club, whole.id, whole.player, external.get(x))
                for x in named
                for whole in [tournament.people.survivor(x)]
            }
            tables = (x for round_ in tournament.rounds for x in tournament.tables_of(round_))
            return write(map(partial(table_view, tournament, named), tables), identities, language)

        return await worked_out(tournament, encode)

    async def _found(
        self, tournament: Tournament, tables: Iterable[Table], query: TablesQuery
    ) -> list[Table]:
        found = [table for table in tables if not (query.unfinished and table.result)]
        if not (text := query.search):
            return found
        named = await self.directories.entrants(tournament, _entrants(found))

        def search() -> list[Table]:
            wanted, number = matching(named, text), text.strip()
            return [
                x for x in found if str(x.number) == number or not wanted.isdisjoint(x.entrants)
            ]

        return await worked_out(tournament, search)

    async def _views(self, tournament: Tournament, tables: list[Table]) -> Iterator[r.TableView]:
        """Looks the names up. Each view is built only as it is taken."""
        named = await self.directories.entrants(tournament, _entrants(tables))
        return map(partial(table_view, tournament, named), tables)


def _entrants(tables: Iterable[Table]) -> list[str]:
    return [id_ for table in tables for id_ in table.entrants]
