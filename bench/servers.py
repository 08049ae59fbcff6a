"""The servers under test, each fresh and on loopback."""

import os
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

BENCH = Path(__file__).parent
PEER = BENCH / "boardgameio"
FERO = str(Path(sys.executable).with_name("fero"))

_PATIENCE_SECONDS = 300


class Running(NamedTuple):
    port: int
    pid: int

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"


@contextmanager
def data_folder() -> Iterator[Path]:
    """Not under /tmp, which may be in memory and would make fsync free."""
    with tempfile.TemporaryDirectory(prefix=".data-", dir=BENCH) as folder:
        yield Path(folder)


@contextmanager
def fero(data: Path, workers: int = 1, **settings: str) -> Iterator[Running]:
    port = _free_port()
    command = [FERO, "serve", "--port", str(port), "--data", str(data), "--workers", str(workers)]
    with _running(command, port, {"FERO_RATE_LIMITS": "off", **settings}) as server:
        yield server


def environment(**settings: str) -> dict[str, str]:
    """Without the user's own settings: an outside database is left alone, and bytecode is kept."""
    own = ("FERO_", "DATABASE_URL", "PYTHONDONTWRITEBYTECODE")
    return {k: v for k, v in os.environ.items() if not k.startswith(own)} | settings


def install_peer() -> None:
    if not (PEER / "node_modules").exists():
        subprocess.run(["npm", "install", "--no-package-lock", "--silent"], cwd=PEER, check=True)


@contextmanager
def boardgameio(**settings: str) -> Iterator[Running]:
    install_peer()
    port = _free_port()
    settings |= {"NODE_ENV": "production", "PORT": str(port)}
    with _running(["node", str(PEER / "server.js")], port, settings) as server:
        yield server


@contextmanager
def _running(command: list[str], port: int, settings: dict[str, str]) -> Iterator[Running]:
    with subprocess.Popen(
        command, env=environment(**settings), stdout=subprocess.DEVNULL
    ) as process:
        try:
            deadline = time.monotonic() + _PATIENCE_SECONDS
            while not _listening(port):
                if process.poll() is not None or time.monotonic() > deadline:
                    sys.exit(f"{command[0]} did not start.")
                time.sleep(0.1)
            yield Running(port, process.pid)
        finally:
            process.send_signal(signal.SIGTERM)


def _listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])
