"""A Postgres cluster in the data folder, served on a unix socket."""

import shutil
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from infra.embedded.folders import SOCKETS_PREFIX, remove, sync
from infra.embedded.os_user import hand_to_servers, is_root, server_user
from infra.embedded.process import Launcher
from infra.embedded.programs import POSTGRES_VERSION
from infra.errors import SetupError

# A fast shutdown writes a checkpoint, which takes long after heavy writes. An immediate one loses
# nothing that was committed: the next start replays the WAL.
_SHUTDOWN = ((signal.SIGINT, 0.35), (signal.SIGQUIT, 0.15))


@contextmanager
def postgres_server(
    launcher: Launcher, cluster: Path, sockets: Path, progress: Callable[[str], None]
) -> Iterator[str]:
    if not cluster.exists():
        progress(f"Creating a database in {cluster}")
        _create(launcher, cluster)
    _check(cluster)
    settings = {
        "listen_addresses": "",
        "unix_socket_directories": sockets,
        "port": 5432,
        "max_connections": 200,
        "log_checkpoints": "off",
        # systemd empties a user's /dev/shm at logout, so these segments are files in the cluster.
        # The one System V segment may go: only a second server looks it up, and we hold a lock.
        "dynamic_shared_memory_type": "mmap",
        **durability(sys.platform),
    }
    with launcher.run(
        "postgres",
        ["-D", _as_seen_from_inside(cluster), *(f"--{k}={v}" for k, v in settings.items())],
        cwd=cluster,
        until=lambda process: _pid_file(cluster).says_ready(process.pid),
        stop=_SHUTDOWN,
        prepare=partial(_remove_stale_pid_file, cluster),
    ):
        # The port names the socket file. Left out, the client would take it from PGPORT.
        yield f"postgresql://fero@/postgres?host={sockets}&port={settings['port']}"


def durability(platform: str) -> dict[str, str]:
    """Returns the settings that put a commit on disk. macOS would leave it in the drive's cache."""
    through = {"wal_sync_method": "fsync_writethrough"} if platform == "darwin" else {}
    return {"fsync": "on", "synchronous_commit": "on", **through}


def _create(launcher: Launcher, cluster: Path) -> None:
    """Creates the cluster under another name and renames it, so that it is whole or absent."""
    draft = cluster.with_suffix(".draft")
    remove(draft)
    draft.mkdir(0o700)
    try:
        hand_to_servers(draft)
        options = [
            f"--pgdata={_as_seen_from_inside(draft)}",
            "--username=fero",
            "--auth-local=trust",
            "--auth-host=reject",
            "--encoding=UTF8",
            # Built-in collation: no upgrade of the system's libraries can reorder an index.
            "--locale-provider=builtin",
            "--builtin-locale=C.UTF-8",
            # A commit waits while Postgres fills a new WAL file with zeros: up to 50 ms for 16 MB.
            "--wal-segsize=4",
            "--no-instructions",
        ]
        once = replace(launcher, wanted=None)
        with once.run("initdb", options, cwd=draft, until=lambda initdb: initdb.poll() == 0):
            draft.rename(cluster)
    except BaseException:
        shutil.rmtree(draft, ignore_errors=True)  # initdb's children may still be writing
        raise
    sync(cluster.parent)  # or the next start could discard the draft, games and all


def _check(cluster: Path) -> None:
    owner, user = cluster.stat().st_uid, server_user()
    if owner != user.uid:
        raise SetupError(
            f"{cluster} belongs to user {owner}, but Postgres runs as user {user.uid}: "
            "run Fero as the user who made it, or change its owner."
        )
    version_file = cluster / "PG_VERSION"
    if not version_file.exists():
        raise SetupError(f"{cluster} is not a Postgres cluster: choose another data folder.")
    found = version_file.read_text(errors="replace").strip()
    major = POSTGRES_VERSION.partition(".")[0]
    if found != major:
        raise SetupError(
            f"{cluster} was made by Postgres {found} and Fero runs Postgres {major}: "
            "convert it with pg_upgrade, or choose another data folder."
        )


def _as_seen_from_inside(cluster: Path) -> str:
    """Returns the cluster's path, for a program whose working directory it is.

    Postgres makes a relative path absolute, and `nobody` may not pass through the folders above the
    cluster. Linux's link to the working directory skips them, so none has to be opened up.
    """
    link = Path("/proc/self/cwd")
    if link.exists():
        return str(link)
    if is_root():
        raise SetupError("Without /proc, root cannot run Postgres: run Fero as an ordinary user.")
    return str(cluster)


class _PidFile(NamedTuple):
    pid: str
    sockets: str
    status: str

    def says_ready(self, pid: int) -> bool:
        return self.pid == str(pid) and self.status == "ready"


def _pid_file(cluster: Path) -> _PidFile:
    """Reads postmaster.pid, whose lines Postgres fills in as it starts."""
    try:
        text = (cluster / "postmaster.pid").read_text(errors="replace")
    except FileNotFoundError:
        text = ""
    lines = dict(enumerate(map(str.strip, text.splitlines()), start=1))
    return _PidFile(pid=lines.get(1, ""), sockets=lines.get(5, ""), status=lines.get(8, ""))


def _remove_stale_pid_file(cluster: Path) -> None:
    """Deletes the pid file of a server that Fero started and that was killed.

    Postgres will not start while that pid exists, even as a zombie or another program. The folder's
    lock proves that the server is gone. The file of a server started by hand is left to Postgres.
    """
    sockets = _pid_file(cluster).sockets
    if not sockets or SOCKETS_PREFIX in sockets:
        (cluster / "postmaster.pid").unlink(missing_ok=True)
