"""One Postgres server, which can be stopped, killed, frozen, copied and made a standby."""

import os
import shutil
import signal
import subprocess
from collections.abc import Callable, Iterable
from contextlib import ExitStack, suppress
from pathlib import Path
from subprocess import Popen

from bench.faults.disk import Disk
from bench.faults.wall_clock import WallClock, clean_up_after
from infra.embedded import installed_programs
from infra.embedded.locks import wait_until
from infra.embedded.os_user import hand_to_servers
from infra.embedded.process import Launcher

PATIENCE_SECONDS = 90
"""Only keeps a failure from hanging."""

_SETTINGS = {
    "listen_addresses": "",
    "max_connections": 200,
    "log_checkpoints": "off",
    "dynamic_shared_memory_type": "mmap",  # a killed server leaves nothing in /dev/shm
    "wal_keep_size": "256MB",
    "wal_retrieve_retry_interval": "100ms",
}


def url_of(*sockets: Path) -> str:
    return f"postgresql://fero@/postgres?host={','.join(map(str, sockets))}&port=5432"


class Postgres:
    """It starts empty, or as a copy that `pg_basebackup` makes of another. All methods block."""

    def __init__(self, folder: Path, sockets: Path, clock: WallClock | None = None) -> None:
        self._programs = installed_programs(lambda _: None)
        self._folder, self._data = folder, folder / "data"
        self._environment = clock.environment if clock else {}
        self._running = ExitStack()
        self._process: Popen[bytes] | None = None
        self._frozen: list[int] = []
        self.sockets, self.url = sockets, url_of(sockets)
        self.disk: Disk | None = None
        for private in self._data, sockets:
            private.mkdir(0o700, parents=True)
            hand_to_servers(private)
        # Postgres may run as `nobody`, who cannot pass through the folders above its own.
        self._inside = "/proc/self/cwd" if Path("/proc/self/cwd").exists() else str(self._data)

    def create(self) -> None:
        locale = "--encoding=UTF8", "--locale-provider=builtin", "--builtin-locale=C.UTF-8"
        self._run_tool("initdb", "--username=fero", "--auth=trust", *locale)

    def copy(self, source: "Postgres") -> None:
        self._run_tool(
            "pg_basebackup", "--username=fero", f"--host={source.sockets}", "--checkpoint=fast"
        )
        (self._data / "postgresql.auto.conf").write_text("")  # the source's role is not copied

    def put_tables_on_small_disk(self) -> None:
        """Moves the table files, and leaves the WAL where it is."""
        self.disk = Disk(self._data / "base")

    def start(self, *, as_standby: bool = False) -> None:
        if as_standby:
            (self._data / "standby.signal").touch()
        pid_file = self._data / "postmaster.pid"
        pid_file.unlink(missing_ok=True)  # a killed server's id may be another program's by now

        def is_ready(process: Popen[bytes]) -> bool:
            self._process = process
            with suppress(FileNotFoundError):
                return pid_file.read_text().split()[-1:] in (["ready"], ["standby"])
            return False

        settings = _SETTINGS | {"unix_socket_directories": self.sockets}
        if self.disk:  # autovacuum gives space back, and so would end a full disk early
            settings["autovacuum"] = "off"
        options = [f"--{name}={value}" for name, value in settings.items()]
        variables = [f"{name}={value}" for name, value in self._environment.items()]
        postgres = [str(self._programs / "postgres"), "-D", self._inside, *options]
        self._launch(self._running, [*variables, *postgres], is_ready)

    def shut_down(self) -> None:
        """Stops it with all the time that its checkpoint takes."""
        assert self._process
        self._process.send_signal(signal.SIGINT)
        self._process.wait(PATIENCE_SECONDS)
        self.kill()

    def crash(self) -> None:
        """Kills all its processes as if at one instant."""
        self.freeze()
        _signal(self._frozen, signal.SIGKILL)
        self._frozen = []
        self.kill()

    def kill(self) -> None:
        self.thaw()
        self._running.close()
        if self._process:
            self._process.wait(PATIENCE_SECONDS)
            clean_up_after(self._process.pid)
            self._process = None

    def freeze(self) -> None:
        """Stops the postmaster first, so that it starts no process that the list would miss."""
        assert self._process
        self._frozen = [self._process.pid]
        _signal(self._frozen, signal.SIGSTOP)
        self._frozen += _children(self._process.pid)
        _signal(self._frozen, signal.SIGSTOP)

    def thaw(self) -> None:
        _signal(self._frozen, signal.SIGCONT)
        self._frozen = []

    def remove(self) -> None:
        self.kill()
        if self.disk:
            self.disk.unmount()
            self.disk = None
        shutil.rmtree(self._data, ignore_errors=True)

    def query(self, sql: str) -> str:
        """Gives the result as psql prints it."""
        command = [str(self._programs / "psql"), "-XAt", self.url, "-c", sql]
        return subprocess.check_output(command, text=True, timeout=PATIENCE_SECONDS).strip()

    def until(self, condition: str) -> None:
        if not wait_until(lambda: self.query(f"SELECT {condition}") == "t", PATIENCE_SECONDS):
            raise TimeoutError(f"Postgres never found that {condition}.")

    def set(self, name: str, value: str) -> None:
        """Changes a setting, for open connections too."""
        self.query(f"ALTER SYSTEM SET {name} = '{value}'")
        self.query("SELECT pg_reload_conf()")
        self.until(f"current_setting('{name}') = '{value}'")

    def _run_tool(self, name: str, *options: str) -> None:
        command = [str(self._programs / name), f"--pgdata={self._inside}", "--no-sync", *options]
        with ExitStack() as stack:
            self._launch(stack, command, lambda process: process.poll() == 0)

    def _launch(
        self, stack: ExitStack, command: list[str], until: Callable[[Popen[bytes]], bool]
    ) -> None:
        """Fero's launcher ends a program when we die. `env` gives it variables."""
        unused_lock = stack.enter_context(Path(os.devnull).open())  # noqa: SIM115
        launcher = Launcher(Path("/usr/bin"), logs=self._folder, lock=unused_lock.fileno())
        stop = [(signal.SIGQUIT, 5.0)]
        stack.enter_context(launcher.run("env", command, cwd=self._data, until=until, stop=stop))


def _children(pid: int) -> list[int]:
    try:
        listed = Path(f"/proc/{pid}/task/{pid}/children").read_bytes()
    except FileNotFoundError:
        listed = subprocess.check_output(["pgrep", "-P", str(pid)])
    return list(map(int, listed.split()))


def _signal(pids: Iterable[int], number: signal.Signals) -> None:
    for pid in pids:
        with suppress(ProcessLookupError):
            os.kill(pid, number)
