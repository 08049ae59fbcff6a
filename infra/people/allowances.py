"""The counters behind rate limits, which all nodes share."""

import hashlib

from infra.database import Database


async def take(database: Database, name: str, ends: int, wanted: int) -> int:
    """How many had been taken before. The name may hold an address, so only its hash is stored."""
    rows = await database.fetch(
        """INSERT INTO allowances VALUES ($1, $2, $3)
        ON CONFLICT (key) DO UPDATE SET used = allowances.used + $2 RETURNING used - $2""",
        hashlib.blake2b(f"{name} {ends}".encode(), digest_size=16).digest(),
        wanted,
        ends,
    )
    return int(rows[0][0])


async def forget_old(database: Database, now: int) -> None:
    await database.fetch("DELETE FROM allowances WHERE ends < $1", now)
