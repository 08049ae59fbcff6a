"""What has happened to each player, in the order in which it was committed.

Adding to a player's feed locks their row in `feeds` until the commit, so no notice can appear
behind one that has been read. Add notices last in a transaction, and all in one call.

A position is the time in microseconds, or just after the last position if that is later. So it
tells nothing of what others were sent, and is not used again after a restore.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from msgspec import json

from domain.game.house_bots import HOUSE_BOTS
from domain.instants import DAY
from domain.value import Value
from infra.database import Connection, Database
from infra.log.event_log import lock_read_models

KEPT = 30 * DAY

NoticeType = Literal[
    "invited",
    "rematch_asked",
    "game_started",
    "game_ended",
    "table_assigned",
    "knocked_out",
    "back_in",
    "dispute_opened",
    "statement_added",
    "ruled",
    "referee_looked",
    "dispute_to_referee",
    "statement_to_referee",
]
Missed = Literal["expired", "lost"]


class StoredNotice(Value, frozen=True, omit_defaults=True):
    type: NoticeType
    game: str | None = None
    tournament: str | None = None
    dispute: str | None = None
    by: str | None = None


class Addressed(NamedTuple):
    player: str
    notice: StoredNotice


class Held(NamedTuple):
    """A notice of event `dispute_seq` of a game's disputes, which waits on event `game_seq`."""

    dispute_seq: int
    player: str
    game_seq: int
    notice: StoredNotice


class Page(NamedTuple):
    """Notices with their times, the position to read on from, and why any are missing before."""

    notices: list[tuple[StoredNotice, int]]
    position: int
    missed: Missed | None


_decode = json.Decoder(StoredNotice).decode

# Feeds are locked in the order of their players, so that two transactions cannot deadlock.
_ADD = """
    WITH clock AS (
        SELECT (extract(epoch FROM steady_now()) * 1000000)::bigint AS now
    ), told AS (
        SELECT player, notice, count(*) OVER (PARTITION BY player) AS total,
            row_number() OVER (PARTITION BY player ORDER BY n) AS nth
        FROM unnest($1::text[], $2::jsonb[]) WITH ORDINALITY AS t (player, notice, n)
        WHERE (SELECT NOT erased FROM players WHERE id = player COLLATE "C")
    ), head AS (
        INSERT INTO feeds SELECT player, now + total FROM told, clock WHERE nth = 1
        ORDER BY player COLLATE "C"
        ON CONFLICT (player) DO UPDATE SET previous = feeds.position,
            position = excluded.position + greatest(0, feeds.position - (TABLE clock))
        RETURNING *
    ), noted AS (
        INSERT INTO changes (account, players) VALUES (false, $1)
    )
    INSERT INTO notices SELECT player, position - total + nth,
        CASE nth WHEN 1 THEN previous ELSE position - total + nth - 1 END, notice
    FROM told JOIN head USING (player)
"""


async def add(addressed: Sequence[Addressed], connection: Connection) -> None:
    """Adds notices to their players' feeds, and has every node that follows those look again."""
    if addressed := [each for each in addressed if each.player not in HOUSE_BOTS]:
        players = [player for player, _ in addressed]
        await connection.execute(_ADD, players, [_encode(notice) for _, notice in addressed])


async def hold(game: str, held: Sequence[Held], connection: Connection) -> None:
    """Keeps notices of a game's disputes out of the feeds, until `release` takes them.

    The game's lock makes its pause or its end either see them, or commit first.
    """
    await lock_read_models(connection, game)
    await connection.executemany(
        "INSERT INTO held_notices VALUES ($1, $2, $3, $4, $5)",
        [(game, *each[:-1], _encode(each.notice)) for each in held],
    )


async def release(
    game: str, before: int, first: Sequence[Addressed], connection: Connection
) -> None:
    """Adds `first`, and then the game's held notices that wait on an event before `before`.

    The caller holds the game's lock, as its commands do.
    """
    rows = await connection.fetch(
        """WITH released AS (DELETE FROM held_notices WHERE game = $1 AND game_seq < $2 RETURNING *)
        SELECT player, notice FROM released ORDER BY dispute_seq""",
        *(game, before),
    )
    await add([*first, *(Addressed(player, _decode(text)) for player, text in rows)], connection)


async def last_position(database: Database, player: str) -> int:
    row = await database.fetch_one("SELECT position FROM feeds WHERE player = $1", player)
    return row[0] if row else 0


async def after(database: Database, player: str, position: int, most: int) -> Page:
    """Returns the notices that follow a position.

    Each names the position before it. If the first names another than was asked for, those between
    have expired, or the feed has never had that position, or has lost it.
    """
    rows = await database.fetch(
        """SELECT coalesce(previous, (SELECT position FROM feeds WHERE player = $1), 0),
            position, notice FROM (SELECT) AS one LEFT JOIN (
                SELECT * FROM notices WHERE player = $1 AND position > $2 ORDER BY position LIMIT $3
            ) AS page ON true ORDER BY position""",
        *(player, position, most),
    )
    previous, last = rows[0][0], rows[-1][1]
    missed: Missed = "expired" if previous > position else "lost"
    found = [(_decode(notice), at // 1000) for _, at, notice in rows if notice]
    return Page(found, last or previous, None if previous == position else missed)


async def delete_old(database: Database, now: int) -> None:
    """Deletes expired notices, oldest first, in batches that cannot time out."""
    query = """DELETE FROM notices WHERE ctid = ANY(ARRAY(
        SELECT ctid FROM notices WHERE position < $1 ORDER BY position LIMIT 2000
    )) RETURNING true"""
    while await database.fetch(query, (now - KEPT) * 1000):
        pass


def _encode(notice: StoredNotice) -> str:
    return json.encode(notice).decode()
