"""Runs a long computation in another process, so that games in play are not held up."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from typing import TypeVar

from domain.refusal import Refusal
from infra.child_processes import run_in
from infra.wait_limit import WaitLimit

Given = TypeVar("Given")
Made = TypeVar("Made")

MOST_WAITING = 2000
_NICENESS = 10


class ProcessPool:
    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._waiting = WaitLimit(MOST_WAITING)
        self._stop_reader, self._stop_writer = multiprocessing.Pipe(duplex=False)

    async def run(self, compute: Callable[[Given], Made], given: Given) -> Made:
        if self._pool is None:
            spawn = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(2, spawn, _start, (self._stop_reader.poll,))
        try:
            with self._waiting:
                return await run_in(self._pool, partial(compute, given))
        except BrokenProcessPool as error:
            self._pool = None
            raise Refusal("unavailable", "interrupted") from error

    def stop(self) -> None:
        self._stop_writer.close()
        if self._pool:  # or Python's exit may write to a pipe that the pool is just closing
            self._pool.shutdown()


def _start(wait_for_stop: Callable[[None], object]) -> None:
    """Lowers a child's priority, and has it exit when the server's pipe closes, even by SIGKILL."""

    def end_with_server() -> None:
        wait_for_stop(None)
        os._exit(0)

    if sys.platform != "win32":
        os.nice(_NICENESS)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_server, daemon=True).start()
