"""The order in which games ended, by which a download of their records resumes.

The events' times cannot give it, since a game may commit after one with a later time. So each
ending takes a number, which a rebuild keeps, and a reader stops at a number below which no more
can appear.
"""

from collections.abc import Sequence
from typing import NamedTuple

from domain.game.state import Game
from infra.database import Connection, Database
from infra.projections.game_selection import SELECTED, Selection

LOCK = int.from_bytes(b"fero:end")
"""An ending holds it, shared with the others, from before it takes its number until it commits."""

MOST_EXAMINED = 2000
MOST_FOUND = 100


class Ended(NamedTuple):
    game: str
    events: int


async def save(game: Game, connection: Connection) -> int:
    """Stores that the game is over, and returns its position."""
    position: int = await connection.fetchval(
        f"""WITH known AS (
            UPDATE endings SET created = $2, ended = $3 WHERE game = $1 RETURNING position
        ), added AS (
            INSERT INTO endings (game, created, ended)
            SELECT $1, $2, $3 FROM pg_advisory_xact_lock_shared({LOCK})
            WHERE NOT EXISTS (TABLE known) RETURNING position
        ) TABLE known UNION ALL TABLE added""",
        *(game.id, game.created.at, game.at),
    )
    return position


async def last_settled(database: Database) -> int | None:
    """Returns the last position, or None while a game is ending that may come before it.

    It only tries the lock. Waiting for it would make the games that end meanwhile wait too.
    """
    row = await database.fetch_one(
        f"""SELECT (SELECT coalesce(max(position), 0) FROM endings)
        WHERE pg_try_advisory_xact_lock({LOCK})"""
    )
    return row[0] if row else None


async def position_of(database: Database, game: str, among: Selection) -> int | None:
    """Returns the game's position, if it is over and selected."""
    query = f"SELECT position FROM endings l WHERE game = $5 AND {SELECTED}"
    row = await database.fetch_one(query, *among, game)
    return row[0] if row else None


async def within_dates(database: Database, selection: Selection, span: range) -> range:
    """Narrows a span of positions to the part in which games ended on the selected dates."""
    if not selection.is_dated:
        return span
    query = """SELECT coalesce(min(position), 0), coalesce(max(position), 0) FROM (
        SELECT position FROM endings WHERE ended >= $1 AND ended < $2 OFFSET 0
    ) AS dated"""
    [(first, last)] = await database.fetch(query, selection.since, selection.until)
    return range(max(span.start, first), min(span.stop, last + 1))


async def next_games(
    database: Database, selection: Selection, statuses: Sequence[str], span: range
) -> tuple[list[Ended], range]:
    """Returns some of the first selected games in a span of positions, and what is left of it.

    It may return none, and leave more: however few are selected, it examines only so many.
    """
    source = "game_lists l WHERE list = ($1::text[])[1]"
    if not selection.on_all:
        source = "endings l WHERE $1::text[] IS NOT NULL"
    [(examined, last)] = await database.fetch(
        f"""SELECT count(*), max(position) FROM (
            SELECT position FROM {source} AND position >= $2 AND position < $3
            ORDER BY position LIMIT {MOST_EXAMINED}
        ) AS next""",
        *(selection.on_all, span.start, span.stop),
    )
    stop = last + 1 if examined == MOST_EXAMINED else span.stop
    rows = await database.fetch(
        f"""SELECT game, position, (SELECT coalesce(max(seq), 0) FROM events WHERE stream = l.game)
        FROM {source} AND position >= $5 AND position < $6 AND {SELECTED}
        AND (SELECT status FROM games WHERE id = l.game) = ANY($7)
        ORDER BY position LIMIT {MOST_FOUND}""",
        *(*selection, span.start, stop, statuses),
    )
    if len(rows) == MOST_FOUND:
        stop = rows[-1]["position"] + 1
    return [Ended(game, events) for game, _, events in rows], range(stop, span.stop)
