"""Runs a server's program, restarts it if it dies, and ends it when this process ends."""

import logging
import os
import re
import signal
import subprocess
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from infra.embedded.locks import wait_until
from infra.embedded.os_user import is_root, server_user
from infra.errors import SetupError

logger = logging.getLogger(__name__)

# The program's standard input is a pipe that closes when we die, even by SIGKILL. A watcher then
# signals its process group: INT for a prompt shutdown, and TERM in case INT is still ignored, as
# it is at first under a shell's `&`. The watcher is forked twice, because Postgres would take the
# death of a child that it does not know for a crash.
_PARENT_WATCHER = """
exec 3<&0 </dev/null
( (read _ <&3; kill -s INT 0; kill -s TERM 0) & )
exec "$@" 3<&-
"""

# The caller's PGPORT, PGDATA or locale must not reach the servers.
_ENVIRONMENT = {"PATH": os.defpath, "LC_ALL": "C", "TZ": "UTC"}

_START_SECONDS = 300  # recovery after a crash may have a gigabyte of WAL to replay
_POLL_SECONDS = 0.2
_LONGEST_PAUSE = 5
_FOR_THE_MAIN_THREAD = signal.SIGINT, signal.SIGTERM


@dataclass(frozen=True)
class Launcher:
    programs: Path
    logs: Path
    lock: int  # inherited by every program, so that the next run can wait for the last to exit
    wanted: Callable[[], bool] | None = None  # while this holds, a program that dies is restarted

    @contextmanager
    def run(
        self,
        program: str,
        arguments: Sequence[str],
        *,
        cwd: Path,
        until: Callable[[subprocess.Popen[bytes]], bool],
        stop: Sequence[tuple[signal.Signals, float]] = (),
        prepare: Callable[[], None] = lambda: None,
    ) -> Iterator[None]:
        """Runs a program for the length of the block, which is entered once `until` holds.

        On leaving, it sends each signal of `stop` and waits its seconds, and then kills the
        program.
        """
        log = self.logs / f"{program}.log"
        log.touch(0o600)
        earlier = log.stat().st_size

        def start() -> subprocess.Popen[bytes]:
            prepare()
            return self._spawn([self.programs / program, *arguments], cwd, log)

        process = start()
        restarter = _Restarter(process, start, log)
        try:
            wait_until(lambda: process.poll() is not None or until(process), _START_SECONDS)
            if not until(process):
                raise SetupError(f"{program} did not start ({_reason(log, earlier)}): see {log}.")
            if self.wanted:
                restarter.restart_while(self.wanted)
            yield
        finally:
            _stop(restarter.stop_restarting(), stop)

    def _spawn(self, command: list[Path | str], cwd: Path, log: Path) -> subprocess.Popen[bytes]:
        uid, gid = server_user() if is_root() else (None, None)
        with log.open("ab") as output:
            return subprocess.Popen(
                ["/bin/sh", "-c", _PARENT_WATCHER, "fero-tether", *command],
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


class _Restarter:
    """Restarts a program when it dies, with a longer pause each time that it dies soon."""

    def __init__(
        self,
        process: subprocess.Popen[bytes],
        start: Callable[[], subprocess.Popen[bytes]],
        log: Path,
    ) -> None:
        self._process, self._start, self._log = process, start, log
        self._done = threading.Event()
        self._restarting = threading.Lock()

    def restart_while(self, wanted: Callable[[], bool]) -> None:
        threading.Thread(target=self._watch, args=[wanted], daemon=True).start()

    def stop_restarting(self) -> subprocess.Popen[bytes]:
        self._done.set()
        with self._restarting:
            return self._process

    def _watch(self, wanted: Callable[[], bool]) -> None:
        signal.pthread_sigmask(signal.SIG_BLOCK, _FOR_THE_MAIN_THREAD)
        pause = _POLL_SECONDS
        while not self._done.wait(pause):
            if self._process.poll() is None:
                pause = max(pause / 2, _POLL_SECONDS)
            elif not self._done.wait(_POLL_SECONDS) and wanted():  # we may be stopping as well
                # The new program would inherit the blocked signals.
                signal.pthread_sigmask(signal.SIG_UNBLOCK, _FOR_THE_MAIN_THREAD)
                self._restart()
                signal.pthread_sigmask(signal.SIG_BLOCK, _FOR_THE_MAIN_THREAD)
                pause = min(pause * 2, _LONGEST_PAUSE)

    def _restart(self) -> None:
        with self._restarting:
            if self._done.is_set():
                return
            name, code = self._log.stem, self._process.returncode
            logger.warning(
                "%s ended with code %s. Starting it again: see %s.", name, code, self._log
            )
            assert self._process.stdin is not None
            self._process.stdin.close()
            try:
                self._process = self._start()
            except OSError as error:
                logger.warning("%s cannot be started: %s", name, error)


def _stop(process: subprocess.Popen[bytes], steps: Sequence[tuple[signal.Signals, float]]) -> None:
    assert process.stdin is not None
    with process.stdin:
        for request, timeout in steps:
            process.send_signal(request)
            with suppress(subprocess.TimeoutExpired):
                process.wait(timeout)
                return
        _kill_children(process)
        process.kill()
        with suppress(subprocess.TimeoutExpired):
            process.wait(0.05)


def _kill_children(process: subprocess.Popen[bytes]) -> None:
    """Kills Postgres's children, which have their own process groups.

    A frozen child would never notice that its parent has died.
    """
    process.send_signal(signal.SIGSTOP)  # it can neither start nor reap one now
    if process.returncode is None:
        with suppress(OSError):
            children = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text()
            for child in children.split():
                os.kill(int(child), signal.SIGKILL)


def _reason(log: Path, start: int) -> str:
    with log.open("rb") as file:
        file.seek(start)
        text = file.read().decode(errors="replace").strip()
    if error := re.search(r"(?:FATAL|PANIC|error): +(.+)", text):
        return error[1]
    return text.rpartition("\n")[2] or "it gave no reason"
