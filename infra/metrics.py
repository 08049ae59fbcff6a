"""What the server counts, for Prometheus.

Nothing here is fine enough to show that a dispute has been opened, as its reader may also play.
"""

import logging
import os
from contextlib import suppress
from pathlib import Path

from prometheus_client import (
    REGISTRY,
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    generate_latest,
)
from prometheus_client.multiprocess import MultiProcessCollector, mark_process_dead

logger = logging.getLogger(__name__)

FOLDER_SETTING = "PROMETHEUS_MULTIPROC_DIR"

_SECONDS = (0.003, 0.01, 0.03, 0.1, 0.3, 1, 3)

COMMANDS = Counter("fero_commands", "Commands committed to games")
CONFLICTS = Counter("fero_conflicts", "Appends that lost to another, or were repeats")
COMMIT_SECONDS = Histogram(
    "fero_commit_seconds", "Time for a group of moves to reach the disk", buckets=_SECONDS
)
REQUEST_SECONDS = Histogram(
    "fero_request_seconds",
    "Time to answer a request that succeeds, waits included",
    ["kind"],
    buckets=_SECONDS,
)
PROBLEMS = Counter("fero_problems", "Error responses", ["code"])
STREAMS = Gauge("fero_streams", "Open streams and sockets", multiprocess_mode="livesum")
REDIS_UP = Gauge("fero_redis_up", "Whether every worker hears Redis", multiprocess_mode="livemin")
TASK_FAILURES = Counter("fero_task_failures", "Background tasks that raised an error", ["task"])
LOST_HISTORIES = Counter("fero_lost_histories", "Cached streams whose last events the log had lost")
CLOCK_SPREAD = Gauge(
    "fero_clock_spread_seconds",
    "How far apart this host's clock, Postgres's and Fero's time are",
    multiprocess_mode="livemax",
)
JOB_DELAY = Gauge(
    "fero_job_delay_seconds",
    "How long the oldest due job has waited",
    multiprocess_mode="livemostrecent",
)


def exposition() -> bytes:
    """Returns the figures as Prometheus reads them, added up over all the node's workers."""
    if FOLDER_SETTING not in os.environ:
        return generate_latest(REGISTRY)
    registry = CollectorRegistry()
    MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return generate_latest(registry)


def forget_dead_workers() -> None:
    """Drops the gauges of the workers that have died. Their counters stay: a total never falls."""
    for file in Path(os.environ[FOLDER_SETTING]).glob("gauge_livesum_*.db"):
        pid = int(file.stem.rpartition("_")[2])
        try:
            os.kill(pid, 0)
        except ProcessLookupError:
            logger.warning("The worker %d has ended, and another takes its place.", pid)
            with suppress(FileNotFoundError):  # another new worker was first
                mark_process_dead(pid)  # type: ignore[no-untyped-call]
