"""`fero demo`, and how its client bears a server in trouble."""

import asyncio
import json
import re
import socket
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from service.cli.client import Client, Refused
from tests.support.api import ok
from tests.support.server import fero


@contextmanager
def scripted(*replies):
    """A server that gives these replies in turn. None drops the connection."""
    script, requests = iter(replies), []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            requests.append(self.headers)
            self.rfile.read(int(self.headers.get("content-length", 0)))
            if reply := next(script):
                status, headers, body = reply
                self.send_response(status)
                for header in headers.items():
                    self.send_header(*header)
                self.end_headers()
                self.wfile.write(json.dumps(body).encode())

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}", requests
        finally:
            server.shutdown()


@pytest.fixture
def pauses(monkeypatch):
    asked, sleep = [], asyncio.sleep
    monkeypatch.setattr(asyncio, "sleep", lambda seconds: asked.append(seconds) or sleep(0))
    return asked


def test_the_demo_plays_a_tournament_and_prints_the_servers_standings(api):
    demo = fero("demo", "--url", f"{api.url}/", "--players", 6, "--format", "knockout")

    assert demo.returncode == 0, demo.stderr
    assert "3/3" in demo.stderr
    _, *rows, link = demo.stdout.splitlines()
    standings = ok(api.get(re.search(r"/v1/.*", link)[0]))["items"]
    assert [row.split()[:3] for row in rows] == [
        [str(row["rank"]), row["name"], f"{row['points']:.2f}"] for row in standings
    ]
    assert all(result["place"] for row in standings for result in row["results"])


def test_with_no_server_the_demo_says_so_in_one_line():
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{closed.getsockname()[1]}"
        demo = fero("demo", "--url", url)

    assert (demo.returncode, demo.stdout) == (1, "")
    assert demo.stderr == f"Error: No server answers at {url}. Start `fero serve`, or give --url.\n"


def test_a_server_that_is_not_fero_gets_one_line_too():
    with scripted((404, {}, "Not found")) as (url, _):
        demo = fero("demo", "--url", url)

    (line,) = demo.stderr.splitlines()
    assert (demo.returncode, "does not answer as Fero does" in line) == (1, True)


async def test_the_client_waits_as_long_as_it_is_told_and_retries_with_the_same_key(pauses):
    trouble = (429, {"retry-after": "20"}, {}), (503, {"retry-after": "10"}, {}), None
    with scripted(*trouble, (200, {}, 1), (200, {}, 2)) as (url, requests):
        async with Client([url]) as client:
            assert [await client.post("/", int), await client.post("/", int)] == [1, 2]

    *retried, next_ = [request["idempotency-key"] for request in requests]
    assert retried == [retried[0]] * 4
    assert next_ != retried[0]
    assert [int(pause) for pause in pauses if pause] == [20, 10, 0]


async def test_the_client_does_not_retry_a_refusal():
    with scripted((409, {}, {"code": "stale", "detail": "Look again."})) as (url, requests):
        async with Client([url]) as client:
            with pytest.raises(Refused, match="Look again"):
                await client.post("/", int)

    assert len(requests) == 1
