"""The read models of finished tables: the places that statistics are summed from, and debts.

`domain.results` decides what the rows hold. A game's rows depend on two streams, its own and its
disputes', so both write them, each under the game's lock.
"""

from collections.abc import Sequence
from typing import NamedTuple

from domain import results
from domain.disputes.events import decode_event
from domain.disputes.evolve import fold
from domain.disputes.state import Disputes
from domain.game.state import Game
from domain.game.view import Outcome
from domain.results import FinishedTable, Placing, Tally, Version
from domain.tournament.state import Table, Tournament
from infra.database import Connection, Database
from infra.ids import derived_id
from infra.log.event_log import lock_read_models, read_rows
from infra.projections.debts import Debt
from infra.projections.dispute_projection import stream_of

TABLES = {"results": "stream", "debts": "stream"}


class LeagueTotals(NamedTuple):
    games_of: dict[str, int]
    """By player."""
    games: int
    online: int
    faults_made: int
    faults_punished: int


async def save_game(game: Game, connection: Connection) -> None:
    """Stores a game's result if it counts. A ruling may have been made before the game ended."""
    if finished := results.of_game(game):
        rulings = (await _disputes_of(game.id, connection)).rulings
        await _replace(results.game_versions(finished, rulings), connection)


async def save_real_cards(
    tournament: Tournament, current: Table | None, earlier: Sequence[Table], connection: Connection
) -> None:
    """Stores a table's result and debts. `current` is None if the table was cancelled.

    `earlier` has the table as it was whenever its result was replaced or deleted, oldest first.
    """
    if versions := results.real_card_versions(tournament, current, earlier):
        await _replace(versions, connection)


async def follow_ruling(game: str, connection: Connection) -> None:
    """Rewrites a game's stored result, if it has one, by the ruling that is in force."""
    await lock_read_models(connection, game)  # the game may be ending in another transaction
    if rows := await connection.fetch(
        """SELECT finished, league, forfeit,
            seat, player, original_place, leaver, faults_made, faults_punished, faults_caught
        FROM results WHERE source = $1 ORDER BY seat""",
        game,
    ):
        finished, league, forfeit = rows[0][:3]
        placings = [Placing(*row[3:]) for row in rows]
        disputes = await _disputes_of(game, connection)
        tournament = disputes.opened[0].tournament
        table = FinishedTable(game, game, finished, league, forfeit, placings, tournament)
        await _replace(results.game_versions(table, disputes.rulings), connection)


async def tallies(
    database: Database, players: Sequence[str], league: str | None
) -> dict[str, list[Tally]]:
    """Sums each player's results, in one league or with None in all."""
    rows = await database.fetch(
        """SELECT player, size, place, sharing, leaver, original_place,
            count(*), sum(faults_made), sum(faults_punished), sum(faults_caught)
        FROM results
        WHERE player = ANY($1) AND place IS NOT NULL AND ($2::text IS NULL OR league = $2)
        GROUP BY 1, 2, 3, 4, 5, 6""",
        players,
        league,
    )
    found: dict[str, list[Tally]] = {}
    for player, *sums in rows:
        found.setdefault(player, []).append(Tally(*sums))
    return found


async def league_totals(database: Database, league: str, players: Sequence[str]) -> LeagueTotals:
    """Sums a league's results. Naming all who have played in it lets an index find them."""
    whole, *each = await database.fetch(
        """SELECT player, count(DISTINCT source),
            count(DISTINCT source) FILTER (WHERE source = stream),
            coalesce(sum(faults_made), 0), coalesce(sum(faults_punished), 0)
        FROM results WHERE player = ANY($1) AND league = $2 AND place IS NOT NULL
        GROUP BY ROLLUP (player) ORDER BY player NULLS FIRST""",
        players,
        league,
    )
    return LeagueTotals({row[0]: row[1] for row in each}, *whole[1:])


def result_rows(table: FinishedTable, ruling: Outcome | None) -> list[tuple[object, ...]]:
    """Returns the rows of `results`, with the columns in the table's order.

    A voided game keeps its rows, with no `place`, since a later ruling may restore it.
    """
    places = results.places_by_seat(table, ruling)
    return [
        (
            *(table.id, p.seat, table.stream, p.player, table.finished, table.league),
            *(table.forfeit, len(table.placings), p.place, places.get(p.seat)),
            *(p.faults_made, p.faults_punished, p.faults_caught),
            [*places.values()].count(places[p.seat]) if places else 1,
            p.left,
        )
        for p in table.placings
    ]


def debt_rows(versions: Sequence[Version]) -> list[Debt]:
    """Returns the debts of every version of a result, without their payments.

    One that is no longer owed keeps its row even if unpaid, so the rows depend on no payment.
    """
    return [
        Debt(
            derived_id("debt", f"{table.id} {key}"),
            *(table.id, table.stream, debtor, creditor),
            *(table.finished, table.league, table.forfeit),
            owed=owed,
            tournament=table.tournament,
        )
        for key, debtor, creditor, table, owed in results.every_debt(versions)
    ]


async def _disputes_of(game: str, connection: Connection) -> Disputes:
    """Reads the disputes from the log, which is right even while their read models are rebuilt."""
    return fold(decode_event(row.body) for row in await read_rows(connection, stream_of(game)))


async def _replace(versions: Sequence[Version], connection: Connection) -> None:
    table, ruling = versions[-1]
    await connection.execute(
        """WITH dropped AS (DELETE FROM debts WHERE stream = $2 AND source = $1)
        DELETE FROM results WHERE source = $1""",
        table.id,
        table.stream,
    )
    await connection.executemany(
        """INSERT INTO results
        VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15)""",
        result_rows(table, ruling),
    )
    await connection.executemany(
        """INSERT INTO debts VALUES (
            $1, $2, $3, $4, $5, $6, $7, $8,
            EXISTS (SELECT FROM debt_marks WHERE debt = $1 AND paid), $9, $10
        )""",
        [(*debt[:8], debt.owed, debt.tournament) for debt in debt_rows(versions)],
    )
