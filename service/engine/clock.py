"""The server's time: steady, the same on every node, and close to Postgres's clock.

It runs on the monotonic clock, so a step of any system clock does not move it. It never steps
back, because the times of a game's events must not decrease.
"""

import sys
import time
from email.utils import formatdate
from functools import lru_cache, partial

from domain.instants import DAY, SECOND
from infra.log.heartbeat import Heartbeat

TOLERANCE = 500
"""A difference from Postgres's clock up to this is drift, and is corrected as it arises."""
LONGEST_STEP = 30 * SECOND
"""A larger one is ignored until it has lasted this long, since the clock may yet step back."""
_SLOWING = 10
"""To let Postgres's clock catch up, this one loses a tenth of the time that passes."""
_SHORT_STOP = 10 * SECOND

# On Linux and macOS, `time.monotonic` stands still while the machine sleeps. These do not.
if sys.platform == "linux":
    _nanoseconds = partial(time.clock_gettime_ns, time.CLOCK_BOOTTIME)
elif sys.platform == "darwin":
    _nanoseconds = partial(time.clock_gettime_ns, time.CLOCK_MONOTONIC)
else:
    _nanoseconds = time.monotonic_ns


def monotonic() -> int:
    return _nanoseconds() // 1_000_000


def system_time() -> int:
    return time.time_ns() // 1_000_000


class Clock:
    def __init__(self) -> None:
        self._offset = system_time() - monotonic()
        self._adjusted: int | None = None
        self._agreed = monotonic()

    def now(self) -> int:
        return _nanoseconds() // 1_000_000 + self._offset

    def adjust(self, heartbeat: Heartbeat, asked: int) -> None:
        """Corrects this clock from a heartbeat, which was requested at monotonic time `asked`."""
        answered = monotonic()
        if self._adjusted is None:
            self._offset, self._agreed = _time_at_start(heartbeat) - answered, answered
        else:
            # Postgres read its clock at some time between the question and the answer.
            behind = max(0, heartbeat.system_time - (answered + self._offset))
            ahead = max(0, asked + self._offset - heartbeat.system_time)
            if drifting := behind + ahead <= TOLERANCE:
                self._agreed = answered
            # A step forward cannot be taken back, so one of days needs this host's clock to agree.
            doubted = behind > DAY and heartbeat.system_time - system_time() > DAY
            if drifting or (answered - self._agreed >= LONGEST_STEP and not doubted):
                passed = min(answered - self._adjusted, SECOND)
                self._offset += behind - min(ahead, passed // _SLOWING)
        self._offset = max(self._offset, heartbeat.last_beat - answered)
        self._adjusted = answered


def _time_at_start(heartbeat: Heartbeat) -> int:
    """Returns the time counted on from a recent beat or, after a long stop, Postgres's time."""
    if -TOLERANCE <= heartbeat.age <= _SHORT_STOP:
        return heartbeat.last_beat + heartbeat.age
    return max(heartbeat.last_beat + SECOND, heartbeat.system_time)  # so that it is an outage


CLOCK = Clock()
now = CLOCK.now


def http_date() -> bytes:
    """Returns the present time as the value of a Date header."""
    return _http_date(now() // SECOND)


@lru_cache(maxsize=1)
def _http_date(seconds: int) -> bytes:
    return formatdate(seconds, usegmt=True).encode()
