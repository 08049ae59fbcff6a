"""What a case is given: a server of its own, a crowd, and the way to measure a row."""

from collections.abc import Awaitable, Callable, Coroutine
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import TypeVar

import click

from bench import servers
from bench.loads import memory_kb
from bench.stalls.bystander import beside
from bench.stalls.crowd import Crowd

T = TypeVar("T")

MOST_P99_MS = 50
MOST_MB = 400
HEADING = (
    "| Meanwhile | Another table's move: p50, ms | p99 | Slowest | 503s | Its own time, s "
    "| The worker's peak, MB | Its children's |\n" + "|---" * 8 + "|"
)


class Stage:
    """One worker with a new database. Rate limits are off, so a case keeps within them itself."""

    def __init__(self, data: Path) -> None:
        self.data = data
        self.missed: list[str] = []
        self._running = ExitStack()
        self.start()

    @property
    def url(self) -> str:
        return self._server.url

    def start(self) -> None:
        """Starts the server, on a new port, with nothing cached."""
        self._server = self._running.enter_context(servers.fero(self.data))
        self.crowd = Crowd(self._server.port)

    def stop(self) -> None:
        self.crowd.close()
        self._running.close()

    def restart(self) -> None:
        self.stop()
        self.start()

    async def measure(self, label: str, work: Awaitable[T]) -> T:
        """Awaits the work while another table plays, and prints a row."""
        worker = self._server.pid
        _reset_peaks(worker)
        self.crowd.statuses.clear()
        result, meanwhile = await beside(self.url, work)
        p99, refused = meanwhile.move(0.99), meanwhile.refused + self.crowd.statuses[503]
        peak = memory_kb(worker, "VmHWM") / 1024
        children = sum(memory_kb(pid, "VmHWM") for pid in _pool_processes(worker)) / 1024
        click.echo(
            f"| {label} | {meanwhile.move(0.5):.1f} | {p99:.0f} | {meanwhile.move():.0f} "
            f"| {refused} | {meanwhile.seconds:.2f} | {peak:.0f} | {children:.0f} |"
        )
        self.expect(p99 < MOST_P99_MS, f"{label}: a p99 of {p99:.0f} ms")
        self.expect(not refused, f"{label}: {refused} answers of 503")
        self.expect(peak < MOST_MB, f"{label}: {peak:.0f} MB")
        return result

    def note(self, text: str) -> None:
        """Prints a further figure under the last row."""
        click.echo(f"| {text} |" + " |" * 7)

    def expect(self, met: bool, otherwise: str) -> None:
        """Records a missed target, which fails the run once all cases are over."""
        if not met:
            self.missed.append(otherwise)


Case = Callable[[Stage], Coroutine[None, None, None]]


def _reset_peaks(worker: int) -> None:
    for pid in worker, *_pool_processes(worker):
        Path(f"/proc/{pid}/clear_refs").write_text("5")


def _pool_processes(worker: int) -> list[int]:
    """Returns the worker's children that compute for it, which leaves out Postgres and Redis."""
    found = []
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            parent = int((process / "stat").read_text().rpartition(")")[2].split()[1])
            if parent == worker and b"spawn_main" in (process / "cmdline").read_bytes():
                found.append(int(process.name))
    return found
