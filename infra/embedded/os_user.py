"""The user that the servers run as. Postgres refuses root, so under root it is `nobody`."""

import os
import sys
from pathlib import Path
from typing import NamedTuple

from infra.errors import SetupError

if sys.platform != "win32":
    import pwd


class OsUser(NamedTuple):
    uid: int
    gid: int


def is_root() -> bool:
    return sys.platform != "win32" and os.geteuid() == 0


def server_user() -> OsUser:
    if not is_root():
        return OsUser(os.geteuid(), os.getegid())
    try:
        nobody = pwd.getpwnam("nobody")
    except KeyError:
        raise SetupError(
            "Postgres refuses root and there is no user 'nobody': run Fero as an ordinary user."
        ) from None
    return OsUser(nobody.pw_uid, nobody.pw_gid)


def hand_to_servers(folder: Path) -> None:
    if is_root():
        os.chown(folder, *server_user(), follow_symlinks=False)
