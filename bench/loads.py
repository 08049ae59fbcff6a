"""Running the load generators. They need Node.js 20 or newer."""

import json
import subprocess
from pathlib import Path

from bench import servers

FERO = servers.BENCH / "fero-load.cjs"
PEER = servers.PEER / "load.js"

Figures = dict[str, float]


def command(script: Path, server: servers.Running, **options: int) -> list[str]:
    servers.install_peer()  # its WebSocket client drives both
    return [
        "node",
        str(script),
        *(f"--{k}={v}" for k, v in {"port": server.port, **options}.items()),
    ]


def run(script: Path, server: servers.Running, **options: int) -> Figures:
    figures: Figures = json.loads(subprocess.check_output(command(script, server, **options)))
    return figures


def memory_kb(pid: int, field: str = "VmRSS") -> int:
    """Resident now or, with "VmHWM", at most so far. It is 0 once the process ends. Linux only."""
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.partition(f"{field}:")[2].partition("kB")[0] or 0)
