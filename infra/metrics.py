"""What the server counts, for Prometheus."""

import os

from prometheus_client import REGISTRY, CollectorRegistry, Counter, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector

COMMANDS = Counter("fero_commands", "Commands committed")
CONFLICTS = Counter("fero_conflicts", "Appends that lost to another, or were repeats")
COMMIT_SECONDS = Histogram(
    "fero_commit_seconds",
    "Time for one group of commands to reach the disk",
    buckets=(0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1, 3),
)
PROBLEMS = Counter("fero_problems", "Error responses", ["code"])


def exposition() -> bytes:
    """With several workers, each keeps its figures in a file, and any of them adds all up."""
    if "PROMETHEUS_MULTIPROC_DIR" not in os.environ:
        return generate_latest(REGISTRY)
    registry = CollectorRegistry()
    MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return generate_latest(registry)
