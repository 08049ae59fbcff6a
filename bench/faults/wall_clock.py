"""A wall clock that can be stepped for chosen programs, through libfaketime."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

HOUR = 3600


def libfaketime() -> Path | None:
    """Where Debian's package puts it."""
    return next(Path("/usr/lib").glob("*/faketime/libfaketimeMT.so.1"), None)


class WallClock:
    """Programs that start with its `environment` read it. Their monotonic clock stays true.

    Python's `time.sleep` fails under libfaketime 0.9.10. Nodes do not call it.
    """

    def __init__(self, file: Path) -> None:
        self._file = file
        self.environment = {
            "LD_PRELOAD": str(libfaketime()),
            "FAKETIME_TIMESTAMP_FILE": str(file),
            "FAKETIME_NO_CACHE": "1",
            "FAKETIME_DONT_FAKE_MONOTONIC": "1",
        }
        self.set_ahead(0)

    def set_ahead(self, seconds: int) -> None:
        """Steps it to that far ahead of the machine's clock, or behind if negative."""
        draft = self._file.with_suffix(".draft")
        draft.write_text(f"{seconds:+}\n")
        draft.chmod(0o644)
        draft.replace(self._file)


@contextmanager
def wall_clock() -> Iterator[WallClock]:
    with tempfile.TemporaryDirectory(prefix="fero-", dir="/tmp") as folder:
        Path(folder).chmod(0o755)  # Postgres may run as another user
        yield WallClock(Path(folder, "offset"))


def clean_up_after(pid: int) -> None:
    """Removes what libfaketime leaves of a killed process. It would stop the next with that id."""
    for name in f"faketime_shm_{pid}", f"sem.faketime_sem_{pid}":
        Path("/dev/shm", name).unlink(missing_ok=True)
