"""Argon2id, with the library's defaults, off the event loop."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import cache

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

from infra.crowding import Room

_HASHER = PasswordHasher()
_ONE_AT_A_TIME = ThreadPoolExecutor(1, "argon2")
"""Each takes 64 MB and several threads, so a crowd signing in must not slow the games."""
_ROOM = Room(100)


async def hashed(password: str) -> str:
    with _ROOM:
        return await asyncio.wrap_future(_ONE_AT_A_TIME.submit(_HASHER.hash, password))


async def matches(hash_: str | None, password: str) -> bool:
    """As slow with no hash, so that timing does not tell which logins exist."""
    with _ROOM:
        return await asyncio.wrap_future(_ONE_AT_A_TIME.submit(_matches, hash_, password))


def _matches(hash_: str | None, password: str) -> bool:
    try:
        return _HASHER.verify(hash_ or _decoy(), password) and hash_ is not None
    except VerificationError:
        return False


@cache
def _decoy() -> str:
    return _HASHER.hash("")
