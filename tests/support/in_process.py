"""Fero's app in the test's own process, on the real Postgres and Redis."""

import asyncio
import io
import logging
import threading
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple

from litestar.testing import TestClient

from infra.embedded import Urls
from infra.keys.signing import vouched_keys
from infra.startup_checks import prepare_to_serve
from service.app import create_app
from service.config import Config, ServerOptions
from service.logs import JsonLines
from tests.support.api import Api
from tests.support.asgi import Transport
from tests.support.postgres import wait_for, with_own_database
from tests.support.server import METRICS_TOKEN


class Node(NamedTuple):
    api: Api
    urls: Urls
    data: Path
    log: io.StringIO

    @property
    def output(self):
        """What all the running apps have logged since this one started."""
        return self.log.getvalue()


class Apps:
    """Apps that share a new database. Creating one is slow, so they can be run again and again."""

    def __init__(self, storage, data, count=1, **options):
        self.urls, self.data = with_own_database(storage), data
        signer = wait_for(prepare_to_serve(self.urls.database, data, print))
        options = ServerOptions(**{"rate_limits": False, "metrics_token": METRICS_TOKEN} | options)
        config = Config(*self.urls, signer.secret, vouched_keys(data), options)
        self._apps = [create_app(config) for _ in range(count)]

    @contextmanager
    def running(self):
        """Yields a `Node` for each app, and fails if a traceback is logged meanwhile.

        The apps share one loop, because `infra.stores.passwords` keeps its locks in the module.
        """
        with _captured_log() as log, ExitStack() as stack:
            clients = [TestClient(app, backend_options={"use_uvloop": True}) for app in self._apps]
            portal = stack.enter_context(clients[0].portal())
            loop, nodes = portal.call(asyncio.get_running_loop), []
            for client in clients:
                client.blocking_portal = portal
                stack.enter_context(client)
                api = stack.enter_context(InProcessApi(Transport(client.app, loop)))
                nodes.append(Node(api, self.urls, self.data, log))
            yield nodes
        assert "traceback" not in log.getvalue().lower(), log.getvalue()


class InProcessApi(Api):
    def __init__(self, transport):
        self.transport = transport
        super().__init__("http://fero.test", transport)

    def _begin(self, method, path, fields, content):
        headers = [(n.encode(), str(value).encode("latin-1")) for n, value in fields.items()]
        response = self.transport.begin(method, path.encode("latin-1"), headers, [content])

        def reply():
            whole = response()
            whole.read()
            return whole

        return reply

    def _connect(self, url, headers):
        fields = [(name.encode(), value.encode()) for name, value in headers.items()]
        return self.transport.connect(url.raw_path, fields)


@contextmanager
def _captured_log():
    """Leaves out what the test's own thread logs, but not a lost task: any thread may find that."""
    handler, own = logging.StreamHandler(io.StringIO()), threading.get_ident()
    handler.addFilter(lambda record: record.thread != own or record.name == "asyncio")
    handler.setFormatter(JsonLines())
    logging.root.addHandler(handler)
    try:
        yield handler.stream
    finally:
        logging.root.removeHandler(handler)
