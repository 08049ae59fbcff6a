"""The counters behind rate limits, which all nodes share."""

import hashlib

from infra.database import Database


async def take(database: Database, name: str, ends: int, wanted: int) -> int:
    """Adds `wanted` to the counter of the window that `ends` then, and returns its old value."""
    rows = await database.fetch(
        """INSERT INTO allowances VALUES ($1, $2, $3)
        ON CONFLICT (key) DO UPDATE SET used = allowances.used + $2 RETURNING used - $2""",
        _key(name, ends),
        wanted,
        ends,
    )
    return int(rows[0][0])


async def take_one(database: Database, name: str, ends: int, most: int) -> bool:
    """Adds one to the counter. Returns False, and adds nothing, if it has reached `most`."""
    query = """INSERT INTO allowances VALUES ($1, 1, $2) ON CONFLICT (key)
        DO UPDATE SET used = allowances.used + 1 WHERE allowances.used < $3 RETURNING true"""
    return bool(await database.fetch(query, _key(name, ends), ends, most))


async def give_back(database: Database, name: str, ends: int) -> None:
    await database.fetch("UPDATE allowances SET used = used - 1 WHERE key = $1", _key(name, ends))


async def delete_old(database: Database, now: int) -> None:
    await database.fetch("DELETE FROM allowances WHERE ends < $1", now)


def _key(name: str, ends: int) -> bytes:
    """Hashes the counter's name, which may hold an IP address, with the end of its window."""
    return hashlib.blake2b(f"{name} {ends}".encode(), digest_size=16).digest()
