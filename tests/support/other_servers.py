"""The app under another ASGI server, or mounted in another app."""

import sys
from contextlib import suppress
from pathlib import Path

import httpx

from tests.support.ports import free_port
from tests.support.postgres import create_database
from tests.support.server import Server, fero
from tests.support.waiting import PATIENCE, eventually

COMMANDS = {
    "uvicorn": "uvicorn --factory service.app:create_app",
    "granian": "granian --interface asgi --factory service.app:create_app",
    "mounted": "uvicorn --factory tests.journeys.host_app:create_host",
}


class OtherServer(Server):
    def __init__(self, name, data, urls):
        super().__init__(data, urls, FERO_DATA=str(data), FERO_LOG_REQUESTS="on")
        program, *options = COMMANDS[name].split()
        self._command = [Path(sys.executable).with_name(program), *options]
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}{'/fero' if name == 'mounted' else ''}"

    def wait_until_ready(self):
        def is_ready():
            assert self.process.poll() is None, self.output
            with suppress(httpx.TransportError):
                return httpx.get(f"{self.url}/readyz", timeout=PATIENCE).is_success

        eventually(is_ready)


def migrated_storage(storage, data):
    """Returns the URLs of a database that only `fero migrate` has touched."""
    urls = storage._replace(database=create_database(storage.database))
    fero("migrate", urls=urls, FERO_DATA=str(data)).check_returncode()
    return urls
