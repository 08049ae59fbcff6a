"""The read model of the games that a referee has paused."""

from typing import NamedTuple

from domain.game.state import Game
from infra.database import Connection, Database

TABLES = {"paused_games": "game"}


class PausedRow(NamedTuple):
    game: str
    paused: int
    players: list[str]


async def save(game: Game, connection: Connection) -> None:
    await connection.execute("DELETE FROM paused_games WHERE game = $1", game.id)
    if game.paused:
        players = [seat.player for seat in game.seats]
        query = "INSERT INTO paused_games VALUES ($1, $2, $3, $4)"
        await connection.execute(query, game.id, game.paused_at, players, game.tournament)


async def page(
    database: Database,
    referee: str,
    tournaments: list[str] | None,
    after: tuple[int, str] | None,
    size: int,
) -> list[PausedRow]:
    """Returns a page of paused games, the longest paused first, without the referee's own.

    `tournaments` limits it to their games, unless it is None. The table stays small, since a game
    that is left paused for a week is abandoned.
    """
    rows = await database.fetch(
        """SELECT game, paused, players FROM paused_games WHERE (paused, game) > ($3, $4)
        AND $1 <> ALL(players) AND ($2::text[] IS NULL OR tournament = ANY($2))
        ORDER BY paused, game LIMIT $5""",
        *(referee, tournaments, *(after or (0, "")), size),
    )
    return [PausedRow(*row) for row in rows]
