"""Invitations of named players to games."""

from datetime import datetime
from typing import NamedTuple

from infra.database import Database
from infra.stores import player_changes

MOST_PER_GAME = 20
MOST_SHOWN = 50


class Invitation(NamedTuple):
    game: str
    inviter: str
    created_at: datetime


async def add(database: Database, game: str, player: str, inviter: str) -> bool:
    """False past the limit. One that was declined stays declined."""
    async with database.transaction() as connection:
        await player_changes.note_feeds([player], connection)
        return bool(
            await connection.fetch(
                """INSERT INTO invitations SELECT $1, $2, $3
                WHERE $4 > (SELECT count(*) FROM invitations WHERE game = $2 AND player <> $1)
                ON CONFLICT (player, game) DO UPDATE SET lapsed = false RETURNING true""",
                player,
                game,
                inviter,
                MOST_PER_GAME,
            )
        )


async def decline(database: Database, game: str, player: str) -> bool:
    """False if there is no such invitation."""
    async with database.transaction() as connection:
        await player_changes.note_feeds([player], connection)
        query = "UPDATE invitations SET declined = true WHERE player = $1 AND game = $2"
        return bool(await connection.fetch(f"{query} RETURNING true", player, game))


async def exists(database: Database, game: str, player: str) -> bool:
    query = "SELECT true FROM invitations WHERE player = $1 AND game = $2"
    return bool(await database.fetch(query, player, game))


async def open_for(database: Database, player: str) -> list[Invitation]:
    """To games that still wait, and that the player has not joined. Newest first.

    One is `lapsed` once its player has sat down or its game has started, unless made just then.
    """
    rows = await database.fetch(
        """SELECT game, inviter, created_at FROM invitations i WHERE player = $1 AND NOT declined
        AND NOT lapsed AND (SELECT status FROM games WHERE id = game) = 'waiting'
        AND NOT EXISTS (SELECT FROM game_lists l WHERE l.game = i.game AND list = $1)
        ORDER BY created_at DESC LIMIT $2""",
        player,
        MOST_SHOWN,
    )
    return [Invitation(*row) for row in rows]


async def delete_old(database: Database) -> None:
    await database.fetch(
        """DELETE FROM invitations WHERE created_at < now() - interval '1 day'
        AND (SELECT status FROM games WHERE id = game) <> 'waiting'"""
    )
