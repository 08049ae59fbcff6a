"""Invitations of named players to games."""

from datetime import datetime
from typing import NamedTuple

from infra.database import Database
from infra.log.event_log import lock_read_models
from infra.stores import notices, player_changes
from infra.stores.notices import Addressed, StoredNotice

MOST_PER_GAME = 20
MOST_SHOWN = 50

_OPEN = """SELECT game, inviter, created_at FROM invitations i WHERE player = $1 AND NOT declined
    AND NOT lapsed AND (SELECT status FROM games WHERE id = game) = 'waiting'
    AND NOT EXISTS (SELECT FROM game_lists l WHERE l.game = i.game AND list = $1)"""
"""`lapsed` is set when the player sits down or the game starts. One may be invited just after."""


class Invitation(NamedTuple):
    game: str
    inviter: str
    created_at: datetime


async def add(database: Database, game: str, player: str, inviter: str) -> bool:
    """Invites a player, or returns False past the game's limit. A declined one stays declined.

    The player is told unless the invitation is open already, or they have a seat.
    """
    async with database.transaction() as connection:
        await lock_read_models(connection, game)
        was_open = await connection.fetch(f"{_OPEN} AND game = $2", player, game)
        if not await connection.fetch(
            """INSERT INTO invitations SELECT $1, $2, $3
            WHERE $4 > (SELECT count(*) FROM invitations WHERE game = $2 AND player <> $1)
            ON CONFLICT (player, game) DO UPDATE SET lapsed = false RETURNING true""",
            *(player, game, inviter, MOST_PER_GAME),
        ):
            return False
        if not was_open and await connection.fetch(f"{_OPEN} AND game = $2", player, game):
            invited = StoredNotice("invited", game, by=inviter)
            await notices.add([Addressed(player, invited)], connection)
        return True


async def decline(database: Database, game: str, player: str) -> bool:
    """Declines an invitation. Returns False if there is none."""
    async with database.transaction() as connection:
        await player_changes.note_feeds([player], connection)
        query = "UPDATE invitations SET declined = true WHERE player = $1 AND game = $2"
        return bool(await connection.fetch(f"{query} RETURNING true", player, game))


async def exists(database: Database, game: str, player: str) -> bool:
    query = "SELECT true FROM invitations WHERE player = $1 AND game = $2"
    return bool(await database.fetch(query, player, game))


async def open_for(database: Database, player: str) -> list[Invitation]:
    """Returns a player's invitations to waiting games that they have not joined, newest first."""
    rows = await database.fetch(f"{_OPEN} ORDER BY created_at DESC LIMIT $2", player, MOST_SHOWN)
    return [Invitation(*row) for row in rows]


async def delete_old(database: Database) -> None:
    await database.fetch(
        """DELETE FROM invitations WHERE created_at < now() - interval '1 day'
        AND (SELECT status FROM games WHERE id = game) <> 'waiting'"""
    )
