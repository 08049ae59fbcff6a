"""Two nodes on a Postgres that a test disturbs, and a client's patience with them."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from typing import NamedTuple

from tests.support.api import Api
from tests.support.server import Server, fero
from tests.support.waiting import eventually


class TwoNodes(NamedTuple):
    servers: list[Server]
    here: Api
    there: Api

    @property
    def apis(self):
        return self.here, self.there

    def until_ready(self):
        eventually(lambda: all(api.get("/readyz").is_success for api in self.apis))

    def warnings(self):
        """The lines that both have logged at that level or above."""
        lines = [line for server in self.servers for line in server.output.splitlines()]
        logged = [json.loads(line) for line in lines if line.startswith("{") and line[-1] == "}"]
        return [line for line in logged if line["level"] in ("warning", "error")]

    def audit(self):
        first = self.servers[0]
        audit = fero("audit", "--data", first.data, urls=first.urls)
        assert audit.returncode == 0, audit.stdout + audit.stderr


@contextmanager
def two_nodes(folder, urls, environments=({}, {})):
    servers = [Server(folder, urls, **environment) for environment in environments]
    with ExitStack() as stack:
        together(stack.enter_context, servers)
        yield TwoNodes(servers, *(stack.enter_context(Api(server.url)) for server in servers))
        assert "traceback" not in "".join(server.output for server in servers).lower()


def together(function, items):
    with ThreadPoolExecutor(len(items)) as threads:
        return list(threads.map(function, items))


def answered(send):
    """Sends a request again until the reply is not a 503."""
    return eventually(lambda: (reply := send()).status_code != 503 and reply)
