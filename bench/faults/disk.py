"""A small disk that can be filled: a tmpfs, which only root can mount."""

import errno
import os
import shutil
import subprocess
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_SIZE = "256m"
_PAGE = 4096


class Disk:
    """Takes the place of a folder, with all that the folder held."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._ballast = folder / "ballast"
        before = folder.rename(folder.with_suffix(".before"))
        folder.mkdir()
        _run("mount", "-t", "tmpfs", "-o", f"size={_SIZE}", "fero-faults", folder)
        _run("cp", "-a", f"{before}/.", folder)
        shutil.rmtree(before)

    def fill(self) -> None:
        """After this no file can grow, though what it already holds can be rewritten."""
        with self._ballast.open("ab", buffering=0) as ballast:
            while free := shutil.disk_usage(self._folder).free:
                try:
                    end = ballast.seek(0, os.SEEK_END)
                    os.posix_fallocate(ballast.fileno(), end, max(_PAGE, free // 2))
                except OSError as error:
                    if error.errno != errno.ENOSPC:  # if it is, another writer was first
                        raise

    @contextmanager
    def full(self) -> Iterator[None]:
        """Keeps it full, taking at once any room that Postgres frees by deleting a file."""
        over = threading.Event()

        def keep_filling() -> None:
            while not over.wait(0.002):
                self.fill()

        filler = threading.Thread(target=keep_filling)
        filler.start()
        try:
            yield
        finally:
            over.set()
            filler.join()
            self.free()

    def free(self) -> None:
        self._ballast.unlink(missing_ok=True)

    def unmount(self) -> None:
        _run("umount", "--lazy", self._folder)  # a process that was just killed may hold a file


def can_mount() -> bool:
    with tempfile.TemporaryDirectory(prefix="fero-") as parent:
        folder = Path(parent, "disk")
        folder.mkdir()
        try:
            Disk(folder).unmount()
        except (OSError, subprocess.CalledProcessError):
            return False
    return True


def _run(*command: str | Path) -> None:
    subprocess.run(command, check=True, capture_output=True)
