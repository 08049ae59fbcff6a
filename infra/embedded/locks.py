"""File locks. The kernel frees one when its last holder dies, so none is ever stale."""

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from infra.errors import SetupError

if sys.platform != "win32":
    import fcntl


@contextmanager
def locked(path: Path, *, timeout: float, refusal: str) -> Iterator[int]:
    """Locks `path` and yields the descriptor. A child that inherits it holds the lock as well."""
    descriptor = os.open(path, os.O_RDWR | os.O_CREAT, 0o600)
    try:
        if not wait_until(lambda: _take(descriptor, fcntl.LOCK_EX), timeout):
            raise SetupError(refusal)
        yield descriptor
    finally:
        os.close(descriptor)


def is_locked(path: Path) -> bool:
    try:
        with path.open() as file:
            return not _take(file.fileno(), fcntl.LOCK_SH)
    except (FileNotFoundError, NotADirectoryError):
        return False


def wait_until(condition: Callable[[], bool], timeout: float) -> bool:
    deadline = time.monotonic() + timeout
    while not condition():
        if time.monotonic() >= deadline:
            return False
        time.sleep(0.005)
    return True


def _take(descriptor: int, kind: int) -> bool:
    try:
        fcntl.flock(descriptor, kind | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True
