"""Two ways to keep long work from holding up a move: another thread, or turns on the loop."""

import asyncio
import sys
from collections.abc import AsyncIterator, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import ParamSpec, TypeVar
from weakref import WeakValueDictionary

P = ParamSpec("P")
T = TypeVar("T")

_SWITCH_SECONDS = 0.0003
"""The loop waits this long for the GIL after each system call. Python's default is 5 ms."""

FEW = 200
"""About how many rows of a reply can be built in a millisecond."""

_thread = ThreadPoolExecutor(1, "long-work", partial(sys.setswitchinterval, _SWITCH_SECONDS))
_turns = WeakValueDictionary[asyncio.AbstractEventLoop, asyncio.Lock]()


async def off_loop(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Runs Python code in the one thread that is kept for it, in order of arrival.

    Each further thread would compete with the loop for the GIL. One call into C keeps the GIL
    throughout, so parse or encode megabytes in parts, or in the `ProcessPool`.
    """
    return await asyncio.get_running_loop().run_in_executor(_thread, partial(work, *args, **kwargs))


async def by_size(rows: int, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Runs work on many rows off the loop, and on few at once, so it waits behind no long work."""
    return work(*args, **kwargs) if rows <= FEW else await off_loop(work, *args, **kwargs)


async def take_turn() -> None:
    """Waits for a pass of the loop of its own, after which the caller may work for a millisecond.

    With `sleep(0)`, all that wait would go on in the same pass, and a move would wait for them all.
    """
    async with _turns.setdefault(asyncio.get_running_loop(), asyncio.Lock()):
        await asyncio.sleep(0)


async def in_slices(items: Sequence[T], size: int) -> AsyncIterator[Sequence[T]]:
    """Yields the items so many at a time, and takes a turn before each slice but the first."""
    for first in range(0, len(items), size):
        if first:
            await take_turn()
        yield items[first : first + size]
