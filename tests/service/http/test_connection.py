"""What a client sees of a connection: whole answers, in order, and an end to waiting."""

import asyncio
import json
import socket
from contextlib import asynccontextmanager, suppress
from http.client import parse_headers

import pytest
from uvicorn import Config
from uvicorn.server import ServerState

from service.http.channel import CONNECTION
from service.http.connection import Connection
from tests.support.waiting import PATIENCE

HEALTH = b"GET /healthz HTTP/1.1\r\nhost: fero\r\n\r\n"
UPGRADE = (
    "upgrade: websocket\r\nconnection: upgrade\r\nsec-websocket-version: 13\r\n"
    "sec-websocket-key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
)
LOOK = 0.01


@pytest.fixture
def wire(cluster):
    address = "127.0.0.1", cluster[0].port
    with socket.create_connection(address, PATIENCE) as raw, raw.makefile("rb") as answers:
        yield raw.sendall, answers


def read_answer(answers):
    status, headers = int(answers.readline().split()[1]), parse_headers(answers)
    return status, headers, answers.read(int(headers.get("content-length", 0)))


def get(path, player, more=""):
    token = f"authorization: Bearer {player.token}\r\n"
    return f"GET {path} HTTP/1.1\r\nhost: fero\r\n{token}{more}\r\n".encode()


def test_requests_sent_together_are_answered_in_order(wire, game):
    send, answers = wire
    send(get(game.path, game.players[0]) + b"GET /nowhere HTTP/1.1\r\n\r\n" + HEALTH)
    view, lost, health = (read_answer(answers) for _ in range(3))
    assert (view[0], lost[0], health[0]) == (200, 404, 200)
    assert (json.loads(view[2])["id"], json.loads(health[2])) == (game.id, {"status": "ok"})


@pytest.mark.parametrize(
    ("request_", "status"),
    [
        (b"GET /healthz HTTP/1.0\r\n\r\n", 200),
        (b"GET /healthz HTTP/1.1\r\nconnection: close\r\n\r\n", 200),
        (b"\x00 not HTTP\r\n\r\n", 400),
    ],
)
def test_a_last_answer_says_so_and_has_the_headers_of_any_other(wire, request_, status):
    send, answers = wire
    send(request_)
    given, headers, _ = read_answer(answers)
    assert (given, headers["connection"], answers.read()) == (status, "close", b"")
    assert {"date", "x-request-id", "access-control-allow-origin"} <= set(headers)


def test_a_sockets_handshake_has_a_request_id(wire, game):
    send, answers = wire
    send(get(f"{game.path}/socket", game.players[0], f"{UPGRADE}x-request-id: mine\r\n"))
    status, headers, _ = read_answer(answers)
    assert (status, headers["x-request-id"]) == (101, "mine")


def test_a_stream_cannot_be_turned_into_a_socket(wire, game):
    send, answers = wire
    send(get(f"{game.path}/stream", game.players[0]))
    assert read_answer(answers)[0] == 200
    send(get(f"{game.path}/socket", game.players[0], UPGRADE))
    with suppress(ConnectionResetError):
        assert b"HTTP/1.1 101" not in answers.read()


@asynccontextmanager
async def impatient_connection(monkeypatch):
    """To an app that reads the body, and then thinks for longer than any lull may last."""

    async def app(scope, receive, send):
        while (await receive()).get("more_body"):
            pass
        await asyncio.sleep(20 * LOOK)
        await scope["state"][CONNECTION].respond(200, [], b"done")

    monkeypatch.setattr("service.http.connection.LOOK_SECONDS", LOOK)
    config = Config(app, log_config=None, proxy_headers=False)
    near, far = socket.socketpair()
    await asyncio.get_running_loop().connect_accepted_socket(
        lambda: Connection(config, ServerState(), {}), far
    )
    reader, writer = await asyncio.open_connection(sock=near)
    async with asyncio.timeout(PATIENCE):
        yield reader, writer
    writer.close()


@pytest.mark.parametrize(
    "sent", [b"", b"GET / HTTP/1.1\r\nhost", b"POST / HTTP/1.1\r\ncontent-length: 9\r\n\r\nhalf"]
)
async def test_a_request_that_never_comes_whole_is_dropped(monkeypatch, sent):
    async with impatient_connection(monkeypatch) as (reader, writer):
        writer.write(sent)
        assert await reader.read() == b""


async def test_a_slow_answer_is_waited_for_and_the_idle_connection_then_dropped(monkeypatch):
    async with impatient_connection(monkeypatch) as (reader, writer):
        writer.write(HEALTH)
        assert (await reader.read()).endswith(b"\r\n\r\ndone")
