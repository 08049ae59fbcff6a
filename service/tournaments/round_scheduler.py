"""Seats a tournament's rounds, and keeps its online games in step with its tables.

Each step may be run twice, or by two nodes at once.
"""

import asyncio
import secrets
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from weakref import WeakValueDictionary

from msgspec.structs import replace

from domain.game.commands import CallOff
from domain.game.seed import SEED_BYTES
from domain.game_requests import OpenTable
from domain.refusal import Refusal
from domain.staff import check_organiser
from domain.tournament import reseating, rounds
from domain.tournament.commands import NextRound, RenewGames, SeatRound
from domain.tournament.events import SeatedTable
from domain.tournament.seating import Tables
from domain.tournament.state import Table, Tournament
from infra.database import Database
from infra.errors import DatabaseAway
from infra.ids import new_id
from infra.projections import game_listings
from service.competitions.directory import Directories, club_key
from service.competitions.facts import retry_if_stale
from service.engine.actor import SERVER, TOURNAMENT, Actor
from service.engine.jobs import TryLater
from service.engine.long_work import in_slices
from service.engine.process_pool import ProcessPool
from service.engine.shared_work import SharedWork
from service.games.commands import try_to_dismiss
from service.stream_types import GameStreams, TournamentStreams
from service.tournaments.jobs import AdvanceRound, DismissEntrant
from service.tournaments.rankings import worked_out

_CHECKED_AT_ONCE = 200
_GAMES_AT_ONCE = 3
"""How many games are created at a time. It leaves most connections to the games in play."""


def new_tables(seating: Iterable[Sequence[str]]) -> tuple[SeatedTable, ...]:
    return tuple(SeatedTable(new_id("table"), tuple(seats), new_id("g")) for seats in seating)


@dataclass
class RoundScheduler:
    database: Database
    tournaments: TournamentStreams
    games: GameStreams
    process_pool: ProcessPool
    directories: Directories

    def __post_init__(self) -> None:
        self._opening = WeakValueDictionary[str, asyncio.Lock]()
        self._opened = SharedWork[str, None](1000)

    async def seat(
        self, id_: str, actor: Actor, after: int | None = None, seen: int | None = None
    ) -> Tournament:
        """Seats the round after round `after`, by default the next, and creates its games.

        Requests that come at the same time all get the same round. `seen` is the tournament's
        `seq` as an organiser saw it.
        """
        after = len((await self.tournaments.get(id_)).rounds) if after is None else after
        tournament = await self._seat_after(id_, actor, after, seen)
        await self.open_tables(id_)
        return tournament

    async def advance(self, job: AdvanceRound) -> None:
        try:
            await self.seat(job.tournament, SERVER, job.after)
        except Refusal as refusal:
            if refusal.code == "unavailable":  # any other means that an organiser has stepped in
                raise

    async def open_tables(self, id_: str) -> None:
        """Creates the open tables' games, and calls off those of tables that were changed.

        It starts again if a table changes meanwhile, so that no outdated game stays open.
        """
        async with self._opening.setdefault(id_, asyncio.Lock()):
            tournament = await self.tournaments.get(id_)
            while tournament.plan.venue == "online":
                tournament = await self._renew_games(tournament)
                await self._open_games(tournament)
                before, tournament = tournament, await self.tournaments.get(id_)
                if tournament.called_off == before.called_off:
                    async for tables in in_slices(tournament.open_tables(), _CHECKED_AT_ONCE):
                        for table in tables:
                            await self._dismiss_inactive(tournament, table)
                    return

    async def until_games_open(self, tournament: Tournament) -> None:
        """Waits until the open tables' games exist, so that no reply names one too soon."""
        if tournament.plan.venue == "online" and tournament.in_round:
            seating = tournament.rounds[-1].seq, len(tournament.called_off)
            with suppress(DatabaseAway):  # reading goes on while nothing can be stored
                await self._opened.get(
                    tournament.id, partial(self.open_tables, tournament.id), seating
                )

    async def dismiss(self, job: DismissEntrant) -> None:
        if not await self.try_to_dismiss(job.tournament, job.entrant):
            raise TryLater(1)

    async def try_to_dismiss(self, id_: str, entrant: str) -> bool:
        """Takes an entrant who is not active out of their game. Returns False if it is too soon."""
        tournament = await self.tournaments.get(id_)
        if (table := tournament.open_table(tournament.whole(entrant))) and table.game:
            await self._open_game(tournament, table)
            return await self._dismiss_inactive(tournament, table)
        return True

    async def begun_games(self, tournament: Tournament) -> frozenset[str]:
        """Returns the games of open tables for which it is too late to change the seats."""
        games = [table.game for table in tournament.open_tables() if table.game]
        statuses = await game_listings.statuses(self.database, games)
        return frozenset(game for game, status in statuses.items() if status != "waiting")

    @retry_if_stale
    async def _seat_after(self, id_: str, actor: Actor, after: int, seen: int | None) -> Tournament:
        tournament, round_ = await self.tournaments.get(id_), None
        with suppress(Refusal):  # `execute` raises it, unless the key shows this to be a repeat
            if actor.player:
                check_organiser(tournament.staff, actor.player)
            round_ = await worked_out(tournament, partial(rounds.next_round, tournament, after))
        arranged = await self._arrange(tournament, round_) if round_ else ()
        tables = await worked_out(tournament, partial(new_tables, arranged))
        command = SeatRound(after, tables, round_, tournament, seen)
        return (await self.tournaments.execute(id_, actor, command)).state

    async def _arrange(self, tournament: Tournament, round_: NextRound) -> Tables:
        named = await self.directories.entrants(tournament, [x.id for x in tournament.field()])
        clubs = {id_: club_key(x.club) for id_, x in named.items() if x.club}
        return await self.process_pool.run(rounds.arrange, replace(round_, clubs=clubs))

    async def _renew_games(self, tournament: Tournament) -> Tournament:
        if not (tables := reseating.passed_on(tournament)):
            return tournament
        command = RenewGames(tuple(new_id("g") for _ in tables), await self.begun_games(tournament))
        return (await self.tournaments.execute(tournament.id, SERVER, command)).state

    async def _open_games(self, tournament: Tournament) -> None:
        tables = {table.game: table for table in tournament.open_tables() if table.game}
        statuses = await game_listings.statuses(self.database, [*tables, *tournament.called_off])
        for game in tournament.called_off:
            if statuses.get(game) in ("waiting", "playing"):
                await self.games.execute(game, TOURNAMENT, CallOff())
        missing = iter([table for game, table in tables.items() if game not in statuses])

        async def create_some() -> None:
            for table in missing:
                await self._open_game(tournament, table)

        await asyncio.gather(*(create_some() for _ in range(_GAMES_AT_ONCE)))

    async def _open_game(self, tournament: Tournament, table: Table) -> None:
        assert table.game is not None
        request = OpenTable(tournament, table, secrets.token_bytes(SEED_BYTES))
        await self.games.execute(table.game, TOURNAMENT, request)

    async def _dismiss_inactive(self, tournament: Tournament, table: Table) -> bool:
        """Dismisses entrants who are not active. Returns False if it is too soon."""
        seats = zip(map(tournament.whole, table.entrants), table.players, strict=False)
        return all(
            [
                await try_to_dismiss(self.games, table.game, TOURNAMENT, player)
                for entrant, player in seats
                if table.game and entrant.status != "active"
            ]
        )
