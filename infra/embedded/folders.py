"""The folders for the programs, the data and the sockets, and their permissions."""

import errno
import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import platformdirs

from infra.embedded.os_user import hand_to_servers, is_root
from infra.errors import SetupError

if sys.platform != "win32":
    import fcntl

SOCKETS_PREFIX = "fero-sockets-"


def default_data_folder() -> Path:
    return _home() / "data"


def programs_folder() -> Path:
    return _home() / "programs"


def _home() -> Path:
    # Root's own home is closed to `nobody`, who has to run the programs.
    if is_root():
        return Path("/var/lib/fero")
    return platformdirs.user_data_path("fero", appauthor=False)


def make_data_folder(data: Path) -> None:
    try:
        if data.exists() and not data.is_dir():
            raise SetupError(f"{data} is not a folder: choose another data folder.")
        if data.absolute().is_relative_to(_home()):
            make_programs_folder()  # or their common parent would get mode 0o700
        _make(data, 0o700)
    except OSError as error:
        raise SetupError(f"Cannot use {error.filename or data}: {error.strerror}.") from error


def make_programs_folder() -> None:
    _make(programs_folder(), 0o755 if is_root() else 0o700)


def _make(folder: Path, mode: int) -> None:
    """Creates a folder and its parents, giving `mode` to each new one whatever the umask."""
    for step in (*reversed(folder.parents), folder):
        if not step.exists():
            with suppress(FileExistsError):
                step.mkdir(mode)
                step.chmod(mode)


def remove(folder: Path) -> None:
    with suppress(FileNotFoundError):
        shutil.rmtree(folder)


def sync(folder: Path) -> None:
    """Flushes a folder to disk, so that a power cut cannot undo a rename in it."""
    if sys.platform == "win32":  # a folder cannot be opened there
        return
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        flush_to_disk(descriptor)
    finally:
        os.close(descriptor)


def flush_to_disk(descriptor: int) -> None:
    """Waits until what was written is stored. On macOS, fsync leaves it in the drive's cache."""
    if sys.platform == "darwin":
        try:
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
        except OSError as error:
            if error.errno not in (errno.ENOTSUP, errno.ENOTTY, errno.EINVAL):  # as on a share
                raise
    os.fsync(descriptor)


@contextmanager
def socket_folder(lock: int) -> Iterator[Path]:
    """Creates a private folder for the sockets of the data folder that `lock` holds.

    The servers ask for no password: this folder is what keeps other users out. It is not under the
    data folder or TMPDIR, because a socket's path has room for only about 100 bytes. Its name comes
    from the lock's inode, so a restart finds what a killed run left and gets the same URLs, while a
    copy of the data folder gets its own.
    """
    inode = os.fstat(lock)
    folder = Path(f"/tmp/{SOCKETS_PREFIX}{os.geteuid()}-{inode.st_dev:x}-{inode.st_ino:x}")
    remove(folder)
    folder.mkdir(0o700)
    try:
        hand_to_servers(folder)
        yield folder
    finally:
        remove(folder)
