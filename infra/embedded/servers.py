"""Starts the servers of a data folder, and finds those that are running."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from infra.embedded.folders import make_data_folder, socket_folder, sync
from infra.embedded.locks import is_locked, locked
from infra.embedded.postgres import postgres_server
from infra.embedded.process import Launcher
from infra.embedded.programs import OUTSIDE_SERVERS, installed_programs
from infra.embedded.redis import redis_server
from infra.errors import SetupError

_URLS_FILE = "urls.json"


class Urls(NamedTuple):
    """The URLs of the servers. One that was not started has an empty URL."""

    database: str
    redis: str


@contextmanager
def own_servers(
    data: Path,
    *,
    postgres: bool = True,
    redis: bool = True,
    progress: Callable[[str], None],
    wanted: Callable[[], bool] | None = None,
) -> Iterator[Urls]:
    """Runs the servers until the block ends or this process dies.

    For as long as `wanted` holds, one that dies is started again.

    With neither server asked for, the folder is created but not locked, so that several nodes on
    outside servers can share it.
    """
    data = data.absolute()
    urls = Urls("", "")
    with ExitStack() as stack:
        with _file_errors_explained(data):
            make_data_folder(data)
            if postgres or redis:
                launcher = stack.enter_context(_locked_folder(data, progress, wanted))
                sockets = stack.enter_context(socket_folder(launcher.lock))
                if postgres:
                    server = postgres_server(launcher, data / "postgres", sockets, progress)
                    urls = urls._replace(database=stack.enter_context(server))
                if redis:
                    urls = urls._replace(redis=stack.enter_context(redis_server(launcher, sockets)))
                stack.enter_context(_urls_published(data, urls))
        yield urls


@contextmanager
def new_database(data: Path) -> Iterator[str]:
    """Yields the URL of an empty database, which the folder keeps only if the block succeeds."""
    with _file_errors_explained(data), TemporaryDirectory(prefix="draft-", dir=data) as name:
        draft = Path(name)
        with own_servers(draft, redis=False, progress=lambda _: None) as urls:
            yield urls.database
        with locked(draft / "servers.lock", timeout=60, refusal="Postgres has not stopped."):
            (draft / "postgres").rename(data / "postgres")
        sync(data)


def running_urls(data: Path) -> Urls | None:
    """Returns the URLs of the servers that some process is running on `data`, if any."""
    with _file_errors_explained(data):
        if sys.platform == "win32" or not is_locked(data / _URLS_FILE):
            return None
        return Urls(**json.loads((data / _URLS_FILE).read_text()))


@contextmanager
def _locked_folder(
    data: Path, progress: Callable[[str], None], wanted: Callable[[], bool] | None
) -> Iterator[Launcher]:
    """Locks the data folder, and yields a launcher for its servers.

    Two locks tell a folder in use from one whose owner has died and whose servers are stopping.
    """
    if sys.platform == "win32":
        raise SetupError(f"conda-forge has no Redis for Windows: {OUTSIDE_SERVERS}.")
    in_use = f"{data} is in use by another Fero: stop it, or choose another data folder."
    lingering = f"The servers of an earlier run on {data} have not stopped: end them and try again."
    with (
        # An owner that was killed just now needs a moment to let go.
        locked(data / "owner.lock", timeout=0.5, refusal=in_use),
        locked(data / "servers.lock", timeout=60, refusal=lingering) as lock,
    ):
        yield Launcher(installed_programs(progress), logs=data, lock=lock, wanted=wanted)


@contextmanager
def _urls_published(data: Path, urls: Urls) -> Iterator[None]:
    """Writes the URLs for `running_urls`, which trusts the file only while it is locked."""
    path = data / _URLS_FILE
    path.write_text(json.dumps(urls._asdict()))
    with locked(path, timeout=5, refusal=f"Another program has locked {path}: stop it."):
        yield


@contextmanager
def _file_errors_explained(data: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        reason = error.strerror or error
        raise SetupError(f"Cannot use {error.filename or data}: {reason}.") from error
