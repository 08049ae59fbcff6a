"""Hashes and checks passwords with Argon2id, with the library's defaults, in a thread."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from typing import TypeVar
from weakref import WeakValueDictionary

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

from infra.wait_limit import WaitLimit

T = TypeVar("T")

_HASHER = PasswordHasher()
_ONE_AT_A_TIME = ThreadPoolExecutor(1, "argon2")
"""One hash at a time: each takes 64 MB and several threads, and must not slow the games."""


class _Queue:
    def __init__(self) -> None:
        self.wait_limit = WaitLimit(200)  # all the sign-ins that one address may make
        self.lock = asyncio.Lock()


_PLAYER_QUEUES = WeakValueDictionary[str | None, _Queue]()
_ADDRESS_LOCKS = WeakValueDictionary[str, asyncio.Lock]()


async def hashed(password: str, player: str, address: str) -> str:
    return await _in_turn(partial(_HASHER.hash, password), player, address)


async def matches(hash_: str | None, password: str, player: str | None, address: str) -> bool:
    """Checks a password. `player` is the owner of the request's token or known device, if any.

    It takes as long with no hash, so that timing does not tell which logins exist.
    """
    return await _in_turn(partial(_matches, hash_, password), player, address)


async def _in_turn(work: Callable[[], T], player: str | None, address: str) -> T:
    """Runs `work` on the hashing thread, where players and addresses take turns.

    Each player has a queue, and all unknown callers share one, so a flood fills only its own.
    """
    queue = _PLAYER_QUEUES.setdefault(player, _Queue())
    with queue.wait_limit:
        async with queue.lock, _ADDRESS_LOCKS.setdefault(address, asyncio.Lock()):
            return await asyncio.wrap_future(_ONE_AT_A_TIME.submit(work))


def _matches(hash_: str | None, password: str) -> bool:
    try:
        return _HASHER.verify(hash_ or _decoy(), password) and hash_ is not None
    except VerificationError:
        return False


@cache
def _decoy() -> str:
    return _HASHER.hash("")
