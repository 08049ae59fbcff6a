"""Running a server's program so that it cannot outlive this process."""

import os
import re
import signal
import subprocess
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from infra.embedded.account import is_root, server_account
from infra.embedded.locks import wait_until
from infra.errors import SetupError

# The program's standard input is a pipe that closes when we die, even by SIGKILL. A watcher then
# signals its process group: INT for a prompt shutdown, and TERM in case INT is still ignored, as
# it is at first under a shell's `&`. The watcher is forked twice, because Postgres would take the
# death of a child that it does not know for a crash.
_TETHER = """
exec 3<&0 </dev/null
( (read _ <&3; kill -s INT 0; kill -s TERM 0) & )
exec "$@" 3<&-
"""

# The caller's PGPORT, PGDATA or locale must not reach the servers.
_ENVIRONMENT = {"PATH": os.defpath, "LC_ALL": "C", "TZ": "UTC"}

_START_PATIENCE = 300  # recovery after a crash may have a gigabyte of WAL to replay


@dataclass(frozen=True)
class Launcher:
    programs: Path
    logs: Path
    lock: int  # inherited by every program, so that the next run can wait for the last to exit

    @contextmanager
    def run(
        self,
        program: str,
        arguments: Sequence[str],
        *,
        cwd: Path,
        until: Callable[[subprocess.Popen[bytes]], bool],
        stop: Sequence[tuple[signal.Signals, float]] = (),
    ) -> Iterator[None]:
        """Enter once `until` holds. On leaving, try each signal of `stop` for its seconds."""
        log = self.logs / f"{program}.log"
        log.touch(0o600)
        earlier = log.stat().st_size
        process = self._spawn([self.programs / program, *arguments], cwd, log)
        try:
            wait_until(lambda: process.poll() is not None or until(process), _START_PATIENCE)
            if not until(process):
                raise SetupError(f"{program} did not start ({_reason(log, earlier)}): see {log}.")
            yield
        finally:
            _stop(process, stop)

    def _spawn(self, command: list[Path | str], cwd: Path, log: Path) -> subprocess.Popen[bytes]:
        uid, gid = server_account() if is_root() else (None, None)
        with log.open("ab") as output:
            return subprocess.Popen(
                ["/bin/sh", "-c", _TETHER, "fero-tether", *command],
                stdin=subprocess.PIPE,
                stdout=output,
                stderr=output,
                cwd=cwd,
                env=_ENVIRONMENT,
                pass_fds=[self.lock],
                user=uid,
                group=gid,
                extra_groups=[] if is_root() else None,
                # Ctrl-C must reach the app alone, which still needs the servers to finish.
                start_new_session=True,
            )


def _stop(process: subprocess.Popen[bytes], steps: Sequence[tuple[signal.Signals, float]]) -> None:
    assert process.stdin is not None
    with process.stdin:
        for request, patience in (*steps, (signal.SIGKILL, 0.05)):
            process.send_signal(request)
            with suppress(subprocess.TimeoutExpired):
                process.wait(patience)
                return


def _reason(log: Path, start: int) -> str:
    with log.open("rb") as file:
        file.seek(start)
        text = file.read().decode(errors="replace").strip()
    if complaint := re.search(r"(?:FATAL|PANIC|error): +(.+)", text):
        return complaint[1]
    return text.rpartition("\n")[2] or "it gave no reason"
