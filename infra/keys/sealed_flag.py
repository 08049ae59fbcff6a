"""A file in the data folder which records that its database's history has been sealed.

It is kept outside Postgres so that whoever removes the seals there cannot remove it too.
"""

import os
from pathlib import Path

from infra.embedded.folders import sync
from infra.errors import SetupError

_FILE = "history.sealed"


def exists(folder: Path) -> bool:
    return os.path.lexists(folder / _FILE)


def write(folder: Path) -> None:
    if not exists(folder):
        try:
            (folder / _FILE).touch()
            sync(folder)
        except OSError as error:
            raise SetupError(f"Cannot write {folder / _FILE}: {error.strerror}.") from error
