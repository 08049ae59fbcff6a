"""The read models of results: what statistics are summed from, and the debts that follow."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from domain.game.ranking import beers
from domain.game.state import HOUSE_BOTS
from infra.database import Connection, Database
from infra.ids import derived_id
from infra.log.event_log import lock_read_models

TABLES = {"results": "stream", "debts": "stream"}


class Source(NamedTuple):
    """A game, or a table with real cards, and the stream that holds its result."""

    id: str
    stream: str
    finished: int
    league: str | None
    forfeit: str | None


class Placing(NamedTuple):
    player: str
    place: int
    faults_made: int = 0
    faults_punished: int = 0
    faults_caught: int = 0
    left: bool = False


class Placed(NamedTuple):
    """A place as it stands after any ruling."""

    seat: int
    player: str
    place: int


class Owed(NamedTuple):
    id: str
    debtor: str
    creditor: str


class Tally(NamedTuple):
    size: int
    place: int
    sharing: int
    """How many had that place."""
    left: bool
    """And no referee has excused it by moving them up."""
    games: int
    faults_made: int
    faults_punished: int
    faults_caught: int


async def save(source: Source, placings: Sequence[Placing | None], connection: Connection) -> None:
    """By seat, with None for an absentee: a debt, and so its payment, is known by its two seats."""
    present = {seat: placing for seat, placing in enumerate(placings) if placing}
    await connection.execute("DELETE FROM results WHERE source = $1", source.id)
    await connection.executemany(
        """INSERT INTO results (
            source, stream, finished, league, forfeit, seat, size,
            player, original_place, faults_made, faults_punished, faults_caught, leaver
        ) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13)""",
        [(*source, seat, len(present), *placing) for seat, placing in present.items()],
    )
    await _settle(source.id, source.stream, connection)


async def follow_ruling(game: str, connection: Connection) -> None:
    await lock_read_models(connection, game)  # it may be finishing at this very moment
    await _settle(game, game, connection)


async def tallies(database: Database, player: str, league: str | None) -> list[Tally]:
    rows = await database.fetch(
        """SELECT size, place, sharing, leaver AND place >= original_place,
            count(*), sum(faults_made), sum(faults_punished), sum(faults_caught)
        FROM results
        WHERE player = $1 AND place IS NOT NULL AND ($2::text IS NULL OR league = $2)
        GROUP BY 1, 2, 3, 4""",
        player,
        league,
    )
    return [Tally(*row) for row in rows]


def debts_from(source: str, placed: Sequence[Placed]) -> Iterator[Owed]:
    """Who owes whom after a game or a table, given its places in seat order."""
    for beer in beers(tuple(one.place for one in placed)) if placed else ():
        buyer, drinker = placed[beer.buyer], placed[beer.drinker]
        if buyer.player not in HOUSE_BOTS and drinker.player not in HOUSE_BOTS:
            id_ = derived_id("debt", f"{source} {buyer.seat} {drinker.seat}")
            yield Owed(id_, buyer.player, drinker.player)


async def _settle(source: str, stream: str, connection: Connection) -> None:
    """Applies the ruling that stands, if there is one, and works out who owes whom."""
    rows = await connection.fetch(
        """WITH ruled AS (SELECT outcome FROM outcomes WHERE game = $1),
        dropped AS (DELETE FROM debts WHERE stream = $2 AND source = $1),
        places AS (
            SELECT seat, CASE WHEN EXISTS (SELECT FROM ruled)
                THEN (SELECT (outcome -> 'places' ->> seat::int)::smallint FROM ruled)
                ELSE original_place END AS place
            FROM results WHERE source = $1
        ), placed AS (
            UPDATE results r SET place = own.place,
                sharing = (SELECT greatest(count(*), 1) FROM places WHERE place = own.place)
            FROM places own WHERE source = $1 AND r.seat = own.seat RETURNING r.*
        ) SELECT * FROM placed WHERE place IS NOT NULL ORDER BY seat""",
        source,
        stream,
    )
    for owed in debts_from(source, [Placed(r["seat"], r["player"], r["place"]) for r in rows]):
        await connection.execute(
            """INSERT INTO debts VALUES (
                $1, $2, $3, $4, $5, $6, $7, $8,
                EXISTS (SELECT FROM debt_marks WHERE debt = $1 AND paid)
            )""",
            *(owed.id, source, stream, owed.debtor, owed.creditor),
            *(rows[0][column] for column in ("finished", "league", "forfeit")),
        )
