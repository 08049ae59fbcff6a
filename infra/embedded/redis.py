"""A Redis on a unix socket. It only carries messages, so it keeps nothing and is simply killed."""

import socket
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from infra.embedded.process import Launcher


@contextmanager
def redis_server(launcher: Launcher, sockets: Path) -> Iterator[str]:
    address = str(sockets / "redis.sock")
    settings = {
        "port": "0",
        "unixsocket": address,
        "save": "",
        "appendonly": "no",
        "loglevel": "warning",
    }
    arguments = [word for name, value in settings.items() for word in (f"--{name}", value)]
    with launcher.run("redis-server", arguments, cwd=sockets, until=lambda _: _listens(address)):
        yield f"unix://{address}"


def _listens(address: str) -> bool:
    with socket.socket(socket.AF_UNIX) as probe:
        return probe.connect_ex(address) == 0
