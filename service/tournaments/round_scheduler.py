"""What a tournament does by itself: seating, opening its games, and passing results on.

Each step may be run twice, or by two nodes at once.
"""

import asyncio
import secrets
from collections.abc import Iterator
from weakref import WeakValueDictionary

from domain.game.commands import CallOff, Dismiss
from domain.game.requests import OpenTable
from domain.game.seed import SEED_BYTES
from domain.league import decide as league_rules
from domain.league.events import Event as LeagueEvent
from domain.league.state import League
from domain.refusal import Refusal
from domain.report import report_of
from domain.staff import check_organiser
from domain.tournament import results, rounds
from domain.tournament.events import Event
from domain.tournament.state import Table, Tournament
from infra.database import Database
from infra.ids import new_id
from infra.log.idempotency import Key
from infra.projections import game_listings
from service.disputes.queries import DisputeQueries
from service.engine import clock
from service.engine.cached_stream import Update
from service.engine.competition import Competitions, Outrun, retried_if_outrun
from service.engine.jobs import TryLater
from service.engine.outage_monitor import OutageMonitor
from service.engine.process_pool import ProcessPool
from service.games.aggregate import GameStreams
from service.games.commands import GameCommands
from service.tournaments.jobs import AdvanceRound, DismissEntrant

_GAMES_AT_ONCE = 3
"""Leaves most of the pool to the games in play."""


class RoundScheduler:
    def __init__(
        self,
        database: Database,
        tournaments: Competitions[Tournament, Event],
        leagues: Competitions[League, LeagueEvent],
        games: GameCommands,
        game_streams: GameStreams,
        disputes: DisputeQueries,
        outage_monitor: OutageMonitor,
        cruncher: ProcessPool,
    ) -> None:
        self._tournaments = tournaments
        self._leagues = leagues
        self._games = games
        self._game_streams = game_streams
        self._disputes = disputes
        self._outage_monitor = outage_monitor
        self._cruncher = cruncher
        self._database = database
        self._opening = WeakValueDictionary[str, asyncio.Lock]()

    async def seat(
        self, id_: str, by: str | None, key: Key | None, after: int | None = None
    ) -> tuple[Tournament, int]:
        """The round after that one, or the next. Whoever asks at the same time gets the same."""
        after = len((await self._tournaments.current(id_)).rounds) if after is None else after
        update = await self._seat_after(id_, after, by, key)
        await self.open_tables(id_)
        return update.state, len(update.state.rounds)

    @retried_if_outrun
    async def _seat_after(
        self, id_: str, after: int, by: str | None, key: Key | None
    ) -> Update[Tournament, Event]:
        def draw_of(t: Tournament) -> rounds.Draw | None:
            if by is not None:
                check_organiser(t.staff, by)
            return rounds.next_draw(t) if len(t.rounds) == after else None

        seen = await self._tournaments.current(id_)
        try:
            draw = draw_of(seen)
        except Refusal:
            draw = None  # it is given below, unless the key shows this to be a repeat
        tables = await self._cruncher.run(rounds.arrange, draw) if draw else ()

        def decide(t: Tournament) -> list[Event]:
            now = draw if draw and t is seen else draw_of(t)
            if now and now != draw:
                raise Outrun
            return [rounds.seated(t, now, tables, new_id)] if now else []

        return await self._tournaments.command(seen.id, by, decide, key)

    async def advance(self, job: AdvanceRound) -> None:
        id_ = job.tournament
        try:
            await self.seat(id_, None, None, job.after)
        except Refusal as refusal:
            if refusal.code == "too_few_entrants":
                await self._tournaments.command(
                    id_, None, lambda t: [] if t.in_round else rounds.end(t)
                )
            elif refusal.code == "unavailable":
                raise

    async def open_tables(self, id_: str) -> None:
        """Goes round again if a table was changed meanwhile, so that no stale game stays open."""
        async with self._opening.setdefault(id_, asyncio.Lock()):
            t = await self._tournaments.current(id_)
            while t.plan.venue == "online":
                await self._open_tables(t)
                before, t = t, await self._tournaments.current(id_)
                if t.called_off == before.called_off:
                    for table in _open(t):
                        await self._dismiss_from(t, table)
                    return

    async def _open_tables(self, t: Tournament) -> None:
        tables = {table.game: table for table in _open(t) if table.game}
        statuses = await game_listings.statuses(self._database, [*tables, *t.called_off])
        for game in t.called_off:
            if statuses.get(game) in ("waiting", "playing"):
                await self._games.host(game, CallOff())
        missing = iter([table for game, table in tables.items() if game not in statuses])

        async def create_some() -> None:
            for table in missing:
                await self._games.open_table(_game_of(t, table))

        await asyncio.gather(*(create_some() for _ in range(_GAMES_AT_ONCE)))

    async def dismiss(self, job: DismissEntrant) -> None:
        if not await self.try_to_dismiss(job.tournament, job.entrant):
            raise TryLater(1)

    async def try_to_dismiss(self, id_: str, entrant: str) -> bool:
        t = await self._tournaments.current(id_)
        if (table := t.open_table(t.entrants[entrant])) and table.game:
            await self._games.open_table(_game_of(t, table))
            return await self._dismiss_from(t, table)
        return True

    async def _dismiss_from(self, t: Tournament, table: Table) -> bool:
        """False while the round is closing: it is counted or challenged first (S1)."""
        try:
            for entrant in map(t.entrants.__getitem__, table.entrants):
                if table.game and entrant.status != "active":
                    await self._games.host(table.game, Dismiss(entrant.player))
        except Refusal as refusal:
            if refusal.rule != "S1":
                raise
            return False
        return True

    async def begun(self, t: Tournament) -> set[str]:
        """The games of open tables for which it is too late to change the seats."""
        statuses = await game_listings.statuses(
            self._database, [x.game for x in _open(t) if x.game]
        )
        return {game for game, status in statuses.items() if status != "waiting"}

    async def report_game(self, id_: str) -> None:
        """When it ends, and again after each ruling."""
        game = await self._game_streams.find(id_)
        if game is None or not game.over:
            return
        ruling, revision = await self._disputes.outcome(id_)
        report, terms = report_of(game, ruling), game.created.terms
        if terms:
            await self._tournaments.command(
                terms.tournament,
                None,
                lambda t: results.from_game(t, terms.table, id_, report, revision),
            )
        elif game.created.league and game.result:
            await self._leagues.command(
                game.created.league,
                None,
                lambda x: league_rules.record_table(x, id_, revision, report),
            )

    async def report_to_league(self, id_: str) -> None:
        t = await self._tournaments.current(id_)
        assert t.plan.season is not None
        await self._leagues.command(
            t.plan.season.league, None, lambda league: league_rules.record_tournament(league, t)
        )

    async def wake(self, id_: str) -> tuple[int, int | None]:
        outage_monitor = self._outage_monitor
        update = await self._tournaments.command(
            id_, None, lambda t: results.close_window(t, clock.now(), outage_monitor.serving_since)
        )
        return update.state.seq, results.window_closes(update.state, outage_monitor.serving_since)


def _open(t: Tournament) -> Iterator[Table]:
    return (
        table for table in (t.tables_of(t.rounds[-1]) if t.in_round else ()) if not table.result
    )


def _game_of(t: Tournament, table: Table) -> OpenTable:
    plan = t.plan
    assert table.game is not None
    return OpenTable(
        id=table.game,
        settings=plan.game,
        seed=secrets.token_bytes(SEED_BYTES),
        players=tuple(t.entrants[entrant].player for entrant in table.entrants),
        tournament=t.id,
        table=table.id,
        check_in_ms=plan.check_in_ms,
        window_closes=plan.window_ms and t.rounds[-1].seated_at + plan.window_ms,
        round_ms=plan.round_ms,
        league=plan.league,
        forfeit=plan.forfeit,
    )
