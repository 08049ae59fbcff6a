"""Keeps Ctrl-C from child processes, and ends them when their parent dies."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import resource_tracker
from typing import TypeVar

T = TypeVar("T")


@contextmanager
def ctrl_c_kept_from_children() -> Iterator[None]:
    """Blocks SIGINT in the processes that are started inside the block.

    A terminal sends it to them all, and a child that is still importing would print a traceback.
    """
    if sys.platform == "win32":
        yield
        return
    resource_tracker.ensure_running()  # starting it later would unblock the signal
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


async def run_in(pool: ProcessPoolExecutor, work: Callable[[], T]) -> T:
    with ctrl_c_kept_from_children():  # submitting may start a process
        done = pool.submit(work)
    return await asyncio.wrap_future(done)


def end_with_parent(end: Callable[[], None] = lambda: os._exit(0)) -> None:
    """Calls `end` in this child process when its parent dies, even by SIGKILL."""
    parent = multiprocessing.parent_process()
    assert parent is not None

    def watch() -> None:
        parent.join()
        end()

    threading.Thread(target=watch, daemon=True).start()
