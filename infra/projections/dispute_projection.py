"""The read models of disputes: the referees' queue, the rulings, and each game's outcome."""

from typing import NamedTuple

from msgspec import json

from domain.disputes.events import Verdict
from domain.disputes.state import Disputes, outcome
from domain.game.view import Outcome
from infra.database import NEWEST, Connection, Database

TABLES = dict.fromkeys(["open_disputes", "ruled_disputes", "outcomes", "rulings"], "stream")

decode_outcome = json.Decoder(Outcome).decode


class RulingRow(NamedTuple):
    game: str
    dispute: str
    verdict: Verdict
    at: int


class Listed(NamedTuple):
    """A dispute in a referee's list, which is in the order of `at`."""

    game: str
    dispute: str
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
    last_ruled = {ruling.dispute: ruling.at for ruling in disputes.rulings}
    await connection.executemany(
        "INSERT INTO ruled_disputes VALUES ($1, $2, $3, $4, $5, $6)",
        [
            (each.dispute, stream, last_ruled[each.dispute], each.players, game, each.tournament)
            for each in disputes.opened
            if each.dispute in last_ruled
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
    if in_force := outcome(disputes.rulings):
        query = "INSERT INTO outcomes VALUES ($1, $2, $3)"
        await connection.execute(query, game, stream, json.encode(in_force).decode())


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
) -> list[Listed]:
    """Returns a page of open disputes, oldest first, without those of the referee's own games.

    `tournaments` limits it to their games. It is None for an operator, who sees them all.
    """
    disputes, among = "open_disputes", []
    if tournaments is not None:  # OFFSET keeps the planner from walking the whole server's queue
        disputes = "(SELECT * FROM open_disputes WHERE tournament = ANY($5) OFFSET 0) AS own"
        among = [tournaments]
    rows = await database.fetch(
        f"""SELECT event ->> 'game', id, opened FROM {disputes}
        WHERE (opened, id) > ($2, $3) AND $1 <> ALL(players) ORDER BY opened, id LIMIT $4""",
        referee,
        *(after or (0, "")),
        size,
        *among,
    )
    return [Listed(*row) for row in rows]


async def ruled(
    database: Database,
    referee: str,
    tournaments: list[str] | None,
    before: tuple[int, str] | None,
    size: int,
) -> list[Listed]:
    """Returns a page of disputes that have a ruling, the latest first. It chooses as `queue` does.

    For a tournament's staff it reads a page of each of their tournaments, and merges them.
    """
    page = """SELECT game, id, ruled FROM ruled_disputes WHERE (ruled, id) < ($2, $3)
        AND $1 <> ALL(players) {} ORDER BY ruled DESC, id DESC LIMIT $4"""
    arguments = referee, *(before or NEWEST), size
    if tournaments is None:
        rows = await database.fetch(page.format(""), *arguments)
    else:
        merged = f"""SELECT found.* FROM unnest($5::text[]) AS own (staffed),
            LATERAL ({page.format("AND tournament = staffed")}) AS found
            ORDER BY ruled DESC, id DESC LIMIT $4"""
        rows = await database.fetch(merged, *arguments, tournaments)
    return [Listed(*row) for row in rows]


async def referees(connection: Connection, tournament: str | None) -> list[str]:
    """Returns those whose queue has the disputes of a tournament's games, or of any other game."""
    rows = await connection.fetch(
        """SELECT id FROM players WHERE operator
        UNION SELECT list FROM competition_lists WHERE competition = $1 AND staff""",
        tournament,
    )
    return [row[0] for row in rows]
