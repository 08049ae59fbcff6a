"""The devices that have given a player's password, each known by a secret that is stored hashed.

A secret opens no account. It only gives its holder tries at the password that strangers cannot
use up, so it outlasts signing out and a change of password.
"""

import secrets

from infra.database import Database
from infra.people.tokens import hashed

MOST_PER_PLAYER = 50
MOST_MISSES = 100
"""After so many wrong passwords in a row, a device is a stranger until it gives the right one."""


async def is_known(database: Database, secret: str, player: str) -> bool:
    query = "SELECT FROM devices WHERE hash = $1 AND player = $2 AND misses < $3"
    return bool(await database.fetch(query, hashed(secret), player, MOST_MISSES))


async def note_miss(database: Database, secret: str, player: str) -> None:
    query = "UPDATE devices SET misses = misses + 1 WHERE hash = $1 AND player = $2"
    await database.fetch(query, hashed(secret), player)


async def remember(database: Database, secret: str | None, player: str) -> str:
    """Records that a device gave the password, and returns its secret.

    A secret that this server gave out is kept, so one serves all the players who share a device.
    """
    query = "SELECT FROM devices WHERE hash = $1 LIMIT 1"
    if not (secret and await database.fetch(query, hashed(secret))):
        secret = secrets.token_urlsafe(32)
    await database.fetch(
        """WITH oldest AS (
            DELETE FROM devices WHERE player = $2 AND hash = ANY(ARRAY(
                SELECT hash FROM devices WHERE player = $2 AND hash <> $1
                ORDER BY signed_in_at DESC OFFSET $3
            ))
        ) INSERT INTO devices SELECT $1, id FROM players WHERE id = $2 AND NOT erased FOR SHARE
        ON CONFLICT (hash, player) DO UPDATE SET signed_in_at = now(), misses = 0""",
        *(hashed(secret), player, MOST_PER_PLAYER - 1),
    )
    return secret
