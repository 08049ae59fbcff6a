import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

import pytest

from tests.support.tournaments import new_tournament


class Received(NamedTuple):
    path: str
    headers: dict
    body: bytes


class Receiver(ThreadingHTTPServer):
    """On loopback. It answers with `status`, or hangs up if that is None."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/hook"
        self.status = 204
        self.received = []


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        status = self.server.status
        body = self.rfile.read(int(self.headers.get("content-length", 0)))
        headers = {name.lower(): value for name, value in self.headers.items()}
        self.server.received.append(Received(self.path, headers, body))
        if status:
            self.send_response(status)
            self.send_header("location", f"{self.server.url}/moved")
            self.end_headers()

    def do_GET(self):
        self.do_POST()

    def log_message(self, *_):
        pass


@pytest.fixture
def receiver():
    with Receiver() as receiver:
        threading.Thread(target=receiver.serve_forever, args=[0.01], daemon=True).start()
        yield receiver
        receiver.shutdown()


@pytest.fixture
def node(limited):
    return limited[0]


@pytest.fixture
def database(limited_cluster):
    return limited_cluster[0].urls.database


@pytest.fixture
def tournament(node):
    return new_tournament(node, 3, venue="online", turn_seconds=None)
