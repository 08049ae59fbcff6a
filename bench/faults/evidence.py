"""What the servers have left behind, once play is over."""

from collections.abc import Iterator
from typing import NamedTuple

from bench.faults.cluster import Cluster
from domain.game.events import Event, decode_event
from domain.game.evolve import evolve
from domain.game.state import Game
from infra.database import Database, open_database
from infra.proof import archive
from infra.proof.archive import StoredGame
from infra.proof.signing import vouched_keys
from infra.tables import rebuilding
from service.engine.rebuild import rebuild
from service.games.aggregate import GAMES


class Evidence(NamedTuple):
    games: dict[str, StoredGame]
    keys: frozenset[str]
    read_models: set[str]
    rebuilt: set[str]
    logs: list[str]


class Step(NamedTuple):
    """A command in the log: its first event, the game before and after, and its clock's start."""

    event: Event
    before: Game
    after: Game
    clock_started: int


async def gather(cluster: Cluster) -> Evidence:
    async with open_database(cluster.postgres.url) as database:
        ids = await rebuilding.streams(database, GAMES.kind)
        games = {id_: await archive.load(database, id_) for id_ in ids}
        read_models = await _read_models(database)
        await rebuilding.drop_strays(database, GAMES.tables)
        for id_ in ids:
            await rebuild(database, GAMES, id_)
        rebuilt = await _read_models(database)
    logs = [line for node in cluster.nodes for line in node.log.read_text().splitlines()]
    return Evidence(games, vouched_keys(cluster.data), read_models, rebuilt, logs)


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
            if _deadline(game) != _deadline(before):
                started = game.at


def _deadline(game: Game) -> int | None:
    return game.round.deadline if game.round else None


async def _read_models(database: Database) -> set[str]:
    return {
        f"{table} {row[0]}"
        for table in GAMES.tables
        for row in await database.fetch(f"SELECT t::text FROM {table} t")
    }
