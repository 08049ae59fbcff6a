"""What the servers have left behind, once play is over."""

from collections.abc import Iterator
from typing import Any, NamedTuple, TypeVar

from bench.faults.cluster import Cluster
from domain.game.events import Event, decode_event
from domain.game.evolve import evolve
from domain.game.state import Game
from domain.league import events as league_events
from domain.tournament.state import Tournament
from infra import stored_streams
from infra.database import Database, open_database
from infra.keys.signing import vouched_keys
from infra.log.event_log import read_rows
from infra.projections import rebuilding
from infra.stored_streams import StoredRecord
from service.aggregates import AGGREGATES
from service.audit.run import every_stream, findings
from service.engine.aggregate import Aggregate
from service.engine.rebuild import rebuild
from service.games.aggregate import GAMES
from service.leagues.aggregate import LEAGUES
from service.tournaments.aggregate import TOURNAMENTS

E = TypeVar("E")


class Evidence(NamedTuple):
    games: dict[str, StoredRecord]
    tournaments: list[Tournament]
    league: list[league_events.Event]
    audit: dict[str, str | None]
    """Every stream of every kind, with what `fero audit` finds wrong in it."""
    read_models: set[str]
    rebuilt: set[str]
    logs: list[str]
    names: dict[str, str]


class Step(NamedTuple):
    """A command in the log: its first event, the game before and after, and its clock's start."""

    event: Event
    before: Game
    after: Game
    clock_started: int


async def gather(cluster: Cluster) -> Evidence:
    async with open_database(cluster.postgres.url) as database:
        ids = await rebuilding.streams(database, GAMES.kind)
        games = {id_: (await stored_streams.load_games(database, [id_]))[0].record for id_ in ids}
        tournaments = [TOURNAMENTS.fold(log, None) for log in await _logs(database, TOURNAMENTS)]
        [league] = await _logs(database, LEAGUES)
        audited = await audit(cluster)
        read_models = await _read_models(database)
        for aggregate in AGGREGATES.values():
            await rebuilding.drop_strays(database, aggregate.tables)
            for id_ in await rebuilding.streams(database, aggregate.kind):
                await rebuild(database, aggregate, id_)
        rebuilt = await _read_models(database)
        names = {row[0]: row[1] for row in await database.fetch("SELECT id, name FROM players")}
    logs = [line for node in cluster.nodes for line in node.log.read_text().splitlines()]
    return Evidence(games, tournaments, league, audited, read_models, rebuilt, logs, names)


async def audit(cluster: Cluster) -> dict[str, str | None]:
    async with open_database(cluster.postgres.url) as database:
        streams = await every_stream(database)
        found = await findings(database, streams, vouched_keys(cluster.data))
    return dict.fromkeys(streams) | {stream: wrong.text for stream, wrong in found.items()}


def steps(evidence: Evidence) -> Iterator[Step]:
    for stored in evidence.games.values():
        created, *events = (decode_event(row.body) for row in stored.rows)
        game, started = evolve(None, created), created.at
        commands: list[list[Event]] = []
        for event in events:
            commands += [[]] if event.cause else []
            commands[-1].append(event)
        for command in commands:
            before, game = game, GAMES.fold(command, game)
            yield Step(command[0], before, game, started)
            if game.deadline != before.deadline:
                started = game.at


def last_states(evidence: Evidence) -> dict[str, Game]:
    return {step.after.id: step.after for step in steps(evidence)}


async def _logs(database: Database, aggregate: Aggregate[Any, E, Any]) -> list[list[E]]:
    return [
        [aggregate.decode(row.body) for row in await read_rows(database, id_)]
        for id_ in await rebuilding.streams(database, aggregate.kind)
    ]


async def _read_models(database: Database) -> set[str]:
    return {
        f"{table} {row[0]}"
        for table in {table for aggregate in AGGREGATES.values() for table in aggregate.tables}
        for row in await database.fetch(f"SELECT t::text FROM {table} t")
    }
