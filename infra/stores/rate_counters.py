"""The counters behind rate limits, which all nodes share."""

import hashlib

from infra.database import Database


async def take(database: Database, name: str, ends: int, wanted: int) -> int:
    """How many had been taken before."""
    rows = await database.fetch(
        """INSERT INTO allowances VALUES ($1, $2, $3)
        ON CONFLICT (key) DO UPDATE SET used = allowances.used + $2 RETURNING used - $2""",
        _key(name, ends),
        wanted,
        ends,
    )
    return int(rows[0][0])


async def take_one(database: Database, name: str, ends: int, most: int) -> bool:
    """False, with nothing counted, if `most` have been taken."""
    query = """INSERT INTO allowances VALUES ($1, 1, $2) ON CONFLICT (key)
        DO UPDATE SET used = allowances.used + 1 WHERE allowances.used < $3 RETURNING true"""
    return bool(await database.fetch(query, _key(name, ends), ends, most))


async def give_back(database: Database, name: str, ends: int) -> None:
    await database.fetch("UPDATE allowances SET used = used - 1 WHERE key = $1", _key(name, ends))


async def delete_old(database: Database, now: int) -> None:
    await database.fetch("DELETE FROM allowances WHERE ends < $1", now)


def _key(name: str, ends: int) -> bytes:
    """The name may hold an address, so only its hash is stored."""
    return hashlib.blake2b(f"{name} {ends}".encode(), digest_size=16).digest()
