"""The read models of disputes: the referees' queue, the rulings, and each game's outcome."""

from typing import NamedTuple

from msgspec import json

from domain.disputes.events import DisputeOpened, Verdict
from domain.disputes.state import Disputes, outcome
from domain.game.view import Outcome
from infra.database import Connection, Database

TABLES = {"open_disputes": "stream", "outcomes": "stream", "rulings": "stream"}

decode_outcome = json.Decoder(Outcome).decode
_decode_opened = json.Decoder(DisputeOpened).decode


class RulingRow(NamedTuple):
    game: str
    dispute: str
    verdict: Verdict
    at: int


def stream_of(game: str) -> str:
    """Returns the id of the stream that holds a game's disputes."""
    return f"d{game[1:]}"


async def save(disputes: Disputes, connection: Connection) -> None:
    game = disputes.opened[0].game
    stream = stream_of(game)
    for table in TABLES:
        await connection.execute(f"DELETE FROM {table} WHERE stream = $1", stream)
    await connection.executemany(
        "INSERT INTO open_disputes VALUES ($1, $2, $3, $4, $5, $6)",
        [
            (
                opened.dispute,
                stream,
                opened.at,
                opened.players,
                json.encode(opened).decode(),
                opened.tournament,
            )
            for opened in disputes.opened
            if disputes.is_open(opened.dispute)
        ],
    )
    opened_by = {opened.dispute: opened for opened in disputes.opened}
    await connection.executemany(
        "INSERT INTO rulings VALUES ($1, $2, $3, $4, $5, $6, $7, $8)",
        [
            (
                stream,
                r.number,
                player,
                player == opened_by[r.dispute].player,
                r.at,
                game,
                r.dispute,
                r.verdict,
            )
            for r in disputes.rulings
            for player in opened_by[r.dispute].players
        ],
    )
    if ruled := outcome(disputes.rulings):
        query = "INSERT INTO outcomes VALUES ($1, $2, $3)"
        await connection.execute(query, game, stream, json.encode(ruled).decode())


async def outcome_of(database: Database, game: str) -> Outcome | None:
    """Returns the ruling that has amended or voided the game, if one is in force."""
    row = await database.fetch_one("SELECT outcome FROM outcomes WHERE game = $1", game)
    return decode_outcome(row[0]) if row else None


async def rulings_for(database: Database, player: str, since: int) -> list[RulingRow]:
    """Returns the latest rulings on a player's games, newest first.

    A ruling on another player's dispute is left out while the game is being played, unless the
    player has been told of it.
    """
    rows = await database.fetch(
        """SELECT game, dispute, verdict, at FROM rulings WHERE player = $1 AND at > $2
        AND (own_dispute OR (SELECT status FROM games WHERE id = game) <> 'playing' OR EXISTS (
            SELECT FROM notices WHERE player = $1 AND position > $2 * 1000
            AND notice @> jsonb_build_object('type', 'ruled', 'dispute', dispute)
        ))
        ORDER BY at DESC LIMIT 20""",
        player,
        since,
    )
    return [RulingRow(*row) for row in rows]


async def queue(
    database: Database,
    referee: str,
    tournaments: list[str] | None,
    after: tuple[int, str] | None,
    size: int,
) -> list[DisputeOpened]:
    """Returns a page of open disputes, oldest first, without those of the referee's own games.

    `tournaments` limits it to their games. It is None for an operator, who sees them all.
    """
    disputes, among = "open_disputes", []
    if tournaments is not None:  # OFFSET keeps the planner from walking the whole server's queue
        disputes = "(SELECT * FROM open_disputes WHERE tournament = ANY($5) OFFSET 0) AS own"
        among = [tournaments]
    rows = await database.fetch(
        f"""SELECT event FROM {disputes} WHERE (opened, id) > ($2, $3) AND $1 <> ALL(players)
        ORDER BY opened, id LIMIT $4""",
        referee,
        *(after or (0, "")),
        size,
        *among,
    )
    return [_decode_opened(row[0]) for row in rows]
