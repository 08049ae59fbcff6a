"""Checks the results that a tournament or a league has taken from other streams.

A result travels from its game to the tournament, and on to the league, while the audit reads.
So the stream that took it is read first: its source can then only be further on. A result that has
not arrived counts as lost only if no job carries it, and it is still absent on a second reading.
"""

from collections.abc import AsyncIterator, Sequence
from typing import Any, NamedTuple

from domain.disputes.state import outcome
from domain.league.state import League
from domain.replay.verify import Unsound
from domain.report import Report, report_of
from domain.tournament.commands import RecordGame
from domain.tournament.results import record_game
from domain.tournament.state import Tournament
from infra import stored_streams
from infra.database import Database
from infra.log.event_log import UNREADABLE, Row, read_rows
from infra.projections.dispute_projection import stream_of
from service.audit.finding import Finding
from service.disputes.aggregate import DISPUTES
from service.engine.aggregate import Aggregate, Event, State
from service.games.aggregate import GAMES
from service.games.jobs import ReportGame
from service.leagues.aggregate import LEAGUES
from service.tournaments.aggregate import TOURNAMENTS
from service.tournaments.jobs import ReportToLeague

_GAMES_TOGETHER = 20


class _Reports(NamedTuple):
    """What a game has reported: first as played, and then after each ruling."""

    game: str
    by_revision: list[Report]
    """Empty if the game is missing, unreadable or not over."""
    on_the_way: bool
    """Whether a job is waiting to pass its result on."""

    def check_gave(self, revision: int, taken: Report, name: dict[str, str] | None = None) -> None:
        """Raises `Unsound` unless the game gave `taken` at that revision.

        `name` maps players to entrants, for a tournament, which holds results by entrant.
        """
        if revision < len(self.by_revision):
            given = self.by_revision[revision]
            places = {(name or {}).get(player, player): p for player, p in given.places.items()}
            if (places, given.void) == (taken.places, taken.void):
                return
        raise Unsound(f"It holds a result that the game {self.game} and its rulings do not give.")


async def finding(database: Database, stream: str) -> Finding | None:
    try:
        if stream[0] == TOURNAMENTS.kind:
            await _check_tournament(database, stream)
        elif stream[0] == LEAGUES.kind:
            await _check_league(database, stream)
    except Unsound as unsound:
        return Finding("altered", str(unsound))
    except UNREADABLE as error:
        return Finding("altered", f"Its results do not fit the streams they came from: {error!r}.")
    return None


async def _check_tournament(database: Database, id_: str) -> None:
    events = [TOURNAMENTS.decode(row.body) for row in await read_rows(database, id_)]
    latest = TOURNAMENTS.fold(events, None)
    tables = {table.game: table for table in latest.tables.values() if table.game}

    def lacks(now: Tournament, reports: _Reports) -> bool:
        game, (*earlier, report), _ = reports
        return bool(record_game(now, RecordGame(tables[game].id, game, report, len(earlier))))

    async for reports in _reports(database, [*tables]):
        if (result := tables[reports.game].result) and result.source == "game":
            table = tables[reports.game]
            entrant_of = dict(zip(table.players, table.entrants, strict=True))
            reports.check_gave(result.revision, result.report, entrant_of)
        if reports.by_revision and not reports.on_the_way and lacks(latest, reports):
            latest = _fold(TOURNAMENTS, await read_rows(database, id_))
            if lacks(latest, reports):
                raise _lost(reports.game)


async def _check_league(database: Database, id_: str) -> None:
    latest = league = _fold(LEAGUES, await read_rows(database, id_))

    async def check_has(source: str, revisions: dict[str, int]) -> None:
        nonlocal latest
        if _lacks(latest, revisions):
            latest = _fold(LEAGUES, await read_rows(database, id_))
            if _lacks(latest, revisions):
                raise _lost(source)

    games = [source for source in league.tables if source.startswith(f"{GAMES.kind}_")]
    async for reports in _reports(database, games):
        taken = league.tables[reports.game]
        reports.check_gave(taken.revision, taken.report)
        if not reports.on_the_way:
            await check_has(reports.game, {reports.game: len(reports.by_revision) - 1})
    for source, scores in league.scores.items():
        rows, waiting = await stored_streams.load_with_jobs(
            database, [source], ReportToLeague.kind, "tournament"
        )
        if len(rows[source]) < scores.revision:
            raise Unsound(f"It holds scores from event {scores.revision} of {source}, now missing.")
        try:
            tables = _fold(TOURNAMENTS, rows[source]).tables.values()
        except UNREADABLE:
            continue  # the tournament's own audit names it
        if not waiting:
            await check_has(source, {x.id: x.result.revision for x in tables if x.result})


async def _reports(database: Database, games: Sequence[str]) -> AsyncIterator[_Reports]:
    for first in range(0, len(games), _GAMES_TOGETHER):
        some = games[first : first + _GAMES_TOGETHER]
        streams = [*some, *map(stream_of, some)]
        rows, waiting = await stored_streams.load_with_jobs(
            database, streams, ReportGame.kind, "game"
        )
        for game in some:
            yield _Reports(game, _by_revision(rows[game], rows[stream_of(game)]), game in waiting)


def _by_revision(game_rows: Sequence[Row], dispute_rows: Sequence[Row]) -> list[Report]:
    try:
        game, rulings = _fold(GAMES, game_rows), _fold(DISPUTES, dispute_rows).rulings
        revisions = range(len(rulings) + 1) if game.over else ()
        return [report_of(game, outcome(rulings[:revision])) for revision in revisions]
    except UNREADABLE:
        return []


def _lacks(league: League, revisions: dict[str, int]) -> bool:
    taken = league.tables
    return any(s not in taken or taken[s].revision < revision for s, revision in revisions.items())


def _lost(source: str) -> Unsound:
    return Unsound(f"It lacks the latest result of {source}, and no job is bringing it.")


def _fold(aggregate: Aggregate[State, Event, Any], rows: Sequence[Row]) -> State:
    return aggregate.fold([aggregate.decode(row.body) for row in rows], None)
