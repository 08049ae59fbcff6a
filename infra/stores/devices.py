"""The devices that have given a player's password, each known by a secret that is stored hashed.

A secret opens no account. It only gives its holder tries at the password that strangers cannot
use up, so it outlasts signing out and a change of password.
"""

import secrets
from typing import Literal

from infra.database import Database
from infra.stores.tokens import hashed

Kind = Literal["sign_in", "set_login", "sent_back"]
"""What issued a secret, or "sent_back" once it has been used. Each kind has its own limit."""

MOST_OF_A_KIND = 50
MOST_MISSES = 100
"""After so many wrong passwords in a row, a device is unknown until it gives the right one.
"""


async def known_to(database: Database, secret: str, login: str) -> str | None:
    """Returns the player with that login, if the secret is that of one of their devices."""
    query = """SELECT player FROM devices JOIN players ON id = player
        WHERE hash = $1 AND login = $2 AND misses < $3"""
    row = await database.fetch_one(query, hashed(secret), login, MOST_MISSES)
    return row[0] if row else None


async def note_miss(database: Database, secret: str, player: str) -> None:
    """Counts a wrong password against the device."""
    query = "UPDATE devices SET misses = misses + 1 WHERE hash = $1 AND player = $2"
    await database.fetch(query, hashed(secret), player)


async def remember(database: Database, secret: str | None, player: str, kind: Kind) -> str:
    """Records that a device gave the password, and returns its secret.

    A secret that this server gave out is kept, so one serves all the players who share a device.
    """
    query = "SELECT FROM devices WHERE hash = $1 LIMIT 1"
    if secret and await database.fetch(query, hashed(secret)):
        kind = "sent_back"
    else:
        secret = secrets.token_urlsafe(32)
    await database.fetch(
        """WITH oldest AS (
            DELETE FROM devices WHERE player = $2 AND hash = ANY(ARRAY(
                SELECT hash FROM devices WHERE player = $2 AND kind = $4 AND hash <> $1
                ORDER BY signed_in_at DESC OFFSET $3
            ))
        ) INSERT INTO devices (hash, player, kind)
        SELECT $1, id, $4 FROM players WHERE id = $2 AND NOT erased FOR SHARE
        ON CONFLICT (hash, player) DO UPDATE SET signed_in_at = now(), misses = 0, kind = $4""",
        *(hashed(secret), player, MOST_OF_A_KIND - 1, kind),
    )
    return secret
