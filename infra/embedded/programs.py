"""The pinned builds of Postgres and Redis, installed once for each user."""

import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from infra.embedded.folders import make_programs_folder, programs_folder, remove
from infra.embedded.locks import is_locked, locked
from infra.errors import SetupError

POSTGRES_VERSION = "18.6"
REDIS_VERSION = "8.8.0"
OUTSIDE_SERVERS = "set FERO_DATABASE_URL and FERO_REDIS_URL, or use Docker Compose"


def installed_programs(progress: Callable[[str], None]) -> Path:
    """Returns the folder of `postgres`, its tools and `redis-server`, installed if need be."""
    prefix = programs_folder() / f"postgres-{POSTGRES_VERSION}-redis-{REDIS_VERSION}"
    # The prefix is written into the programs, so it cannot be built aside and renamed into place.
    finished = prefix / "finished"
    if not finished.exists():
        make_programs_folder()
        lock_file = prefix.with_name("install.lock")
        if is_locked(lock_file):
            progress("Waiting for another process that is installing Postgres and Redis...")
        refusal = f"Another process is still installing into {prefix}: stop it and try again."
        with locked(lock_file, timeout=1800, refusal=refusal) as lock:
            if not finished.exists():
                _install(prefix, lock, progress)
                finished.touch()
    return prefix / "bin"


def _install(prefix: Path, lock: int, progress: Callable[[str], None]) -> None:
    progress(f"First run: installing Postgres {POSTGRES_VERSION} and Redis {REDIS_VERSION}...")
    cache = prefix.with_name("downloads")
    remove(prefix)
    remove(cache)
    script = Path(__file__).with_name("download.py")
    specs = [f"postgresql =={POSTGRES_VERSION}", f"redis-server =={REDIS_VERSION}"]
    reason = "the installer was interrupted"
    # A process of its own has its own umask, can be stopped at once, and keeps rattler's threads
    # and memory out of the server. Without -P, redis.py and its neighbours would shadow libraries.
    with subprocess.Popen(
        [sys.executable, "-P", script, prefix, cache, *specs],
        stdout=subprocess.PIPE,
        text=True,
        umask=0o022,
        pass_fds=[lock],
        start_new_session=True,
    ) as installer:
        try:
            for line in installer.stdout or ():
                if line.startswith("error:"):
                    reason = line.removeprefix("error:").strip()
                else:
                    progress(line.strip())
            installer.wait()
        finally:
            installer.kill()
    remove(cache)
    if installer.returncode != 0:
        raise SetupError(
            f"Cannot install Postgres and Redis from conda-forge ({reason}): "
            f"check the network, or {OUTSIDE_SERVERS}."
        )
    progress(f"Installed in {prefix}")
