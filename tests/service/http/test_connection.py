"""What a client sees of a connection: whole answers, in order, and an end to waiting."""

import asyncio
import json
import socket
from contextlib import asynccontextmanager
from functools import partial
from http.client import parse_headers

import pytest
from uvicorn import Config
from uvicorn.server import ServerState

from service.server.protocol import LARGEST_FRAMING, LimitedProtocol
from tests.support.api import ok
from tests.support.metrics import figure
from tests.support.tournaments import new_tournament
from tests.support.waiting import PATIENCE, eventually

HEALTH = b"GET /healthz HTTP/1.1\r\nhost: fero\r\n\r\n"
UPGRADE = (
    "upgrade: websocket\r\nconnection: upgrade\r\nsec-websocket-version: 13\r\n"
    "sec-websocket-key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
)
LOOK = 0.01


@pytest.fixture
def wire(fero_serve):
    address = "127.0.0.1", fero_serve.port
    with socket.create_connection(address, PATIENCE) as raw, raw.makefile("rb") as answers:
        yield raw.sendall, answers


def read_answer(answers):
    status, headers = int(answers.readline().split()[1]), parse_headers(answers)
    return status, headers, answers.read(int(headers.get("content-length", 0)))


def head(method, path, player, more=""):
    token = f"authorization: Bearer {player.token}\r\n"
    return f"{method} {path} HTTP/1.1\r\nhost: fero\r\n{token}{more}\r\n".encode()


get = partial(head, "GET")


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
        (b"CONNECT fero:80 HTTP/1.1\r\n\r\n", 400),
        (b"POST /v1/games HTTP/1.1\r\ncontent-length: 2\r\nexpect: 100-continue\r\n\r\n", 401),
        (b"\x00 not HTTP\r\n\r\n", 400),
    ],
)
def test_a_last_answer_says_so_and_has_the_headers_of_any_other(wire, request_, status):
    send, answers = wire
    send(request_.replace(b"\r\n", b"\r\norigin: https://pub.example\r\n", 1))
    given, headers, _ = read_answer(answers)
    assert (given, headers["connection"], answers.read()) == (status, "close", b"")
    assert {"date", "x-request-id", "access-control-allow-origin"} <= {*map(str.lower, headers)}


def test_a_sockets_handshake_has_a_request_id(wire, game):
    send, answers = wire
    send(get(f"{game.path}/socket", game.players[0], f"{UPGRADE}x-request-id: mine\r\n"))
    status, headers, _ = read_answer(answers)
    assert (status, headers["x-request-id"]) == (101, "mine")


@pytest.mark.parametrize("more", ["", UPGRADE], ids=["a request", "an upgrade"])
def test_a_stream_ends_with_its_connection_whatever_was_sent_behind_it(start_server, more):
    server, api = start_server()
    game = api.game(turn_seconds=None)
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as raw:
        raw.sendall(get(f"{game.path}/stream", game.players[0]))
        eventually(lambda: figure(api, "fero_streams") == 1)
        raw.sendall(get(f"{game.path}/socket", game.players[0], more))
    eventually(lambda: game.send(0, "draw") and figure(api, "fero_streams") == 0)
    assert "traceback" not in server.output.lower()


def test_a_stream_is_not_sent_in_chunks_over_http_1_0(wire, game):
    send, answers = wire
    send(get(f"{game.path}/stream", game.players[0]).replace(b"HTTP/1.1", b"HTTP/1.0"))
    status, headers, _ = read_answer(answers)
    assert (status, headers["transfer-encoding"]) == (200, None)
    assert answers.readline() == b"id: %d\n" % game.view()["seq"]
    ok(game.send(0, "resign"))
    assert json.loads(answers.read().rpartition(b"data: ")[2])["view"]["status"] == "finished"


def test_a_plain_get_of_a_socket_says_what_to_upgrade_to(wire, game):
    send, answers = wire
    send(get(f"{game.path}/socket", game.players[0]))
    status, headers, _ = read_answer(answers)
    assert (status, headers["upgrade"], headers["connection"]) == (426, "websocket", "upgrade")


@pytest.mark.parametrize("protocol", ["h2c", "TLS/1.2"])
def test_an_offer_to_upgrade_is_passed_over_and_the_body_is_read(api, wire, protocol):
    send, answers = wire
    game, body = api.game(5, joined=1), b'{"count":1}'
    offer = f"connection: Upgrade\r\nupgrade: {protocol}\r\ncontent-length: {len(body)}\r\n"
    send(2 * (head("POST", f"{game.path}/bots", game.players[0], offer) + body))
    assert [len(json.loads(read_answer(answers)[2])["seats"]) for _ in range(2)] == [2, 3]


def test_a_body_that_looks_like_an_offer_to_upgrade_is_left_as_it_is(api, wire):
    send, answers = wire
    cup, body = new_tournament(api), b"Name\r\nupgrade: h2c\r\n"
    size = f"content-length: {len(body)}\r\n"
    send(head("POST", f"{cup.path}/roster?preview=true&include=2", cup.organiser, size) + body)
    assert [row["name"] for row in json.loads(read_answer(answers)[2])["items"]] == ["upgrade: h2c"]


def test_a_token_that_is_revoked_while_its_body_comes_does_nothing(fero_serve_api, wire):
    api, (send, answers) = fero_serve_api, wire
    player = api.player()
    app, body = api.token(player, "play"), b'{"seats":3}'
    send(head("POST", "/v1/games", app, f"content-length: {len(body)}\r\nexpect: 100-continue\r\n"))
    assert read_answer(answers)[0] == 100
    ok(api.delete(f"/v1/tokens/{ok(api.get('/v1/players/me', app))['token_id']}", player))
    send(body)
    assert read_answer(answers)[0] == 401


CHUNKS = b'POST /v1/games HTTP/1.1\r\ntransfer-encoding: chunked\r\n\r\nb\r\n{"seats":3}\r\n0\r\n'


def test_a_trailer_is_no_header(wire, stranger):
    send, answers = wire
    send(CHUNKS + f"authorization: Bearer {stranger.token}\r\n\r\n".encode())
    assert (read_answer(answers)[0], answers.read()) == (400, b"")


def test_trailers_have_an_end(wire):
    send, _ = wire
    send(CHUNKS.replace(b"games", b"players"))
    with pytest.raises(ConnectionError):
        send(b"x: " + b"y" * (8 * LARGEST_FRAMING))


def test_a_body_far_too_large_is_still_refused_in_words(wire):
    send, answers = wire
    size = 3 * LARGEST_FRAMING
    send(b"POST /v1/players HTTP/1.1\r\ncontent-length: %d\r\n\r\n%b" % (size, bytes(size)))
    send(HEALTH)
    assert [read_answer(answers)[0] for _ in range(2)] == [413, 200]


def test_head_is_get_without_the_body_but_not_for_a_stream(table, wire, game):
    send, answers = wire
    for path, status in (
        ("/", 200),
        ("/readyz", 200),
        (game.path, 404),
        (f"{table(public=True).path}/stream", 405),
    ):
        send(f"HEAD {path} HTTP/1.1\r\n\r\n".encode())
        assert int(answers.readline().split()[1]) == status
        assert int(parse_headers(answers)["content-length"]) > 0


def test_an_unreadable_request_leaves_its_id_to_no_other(fero_serve_api, wire):
    send, answers = wire
    send(b"GARBAGE\r\n\r\n")
    ids = [read_answer(answers)[1]["x-request-id"]]
    for headers in ({}, {}, {"x-request-id": "mine"}):
        ids.append(
            fero_serve_api.begin("GET", "/nowhere", headers=headers)().headers["x-request-id"]
        )
    assert (len(set(ids)), ids[-1]) == (4, "mine")


CHUNK = bytes(100_000)


@asynccontextmanager
async def impatient_connection(monkeypatch):
    """To an app that reads the body, and then thinks for longer than any lull may last."""

    async def app(scope, receive, send):
        if scope["type"] == "websocket":
            await send({"type": "websocket.accept"})
            await asyncio.sleep(20 * LOOK)
            await send({"type": "websocket.send", "text": "done" * int(scope["path"][1:])})
            await send({"type": "websocket.close"})
            return
        if scope["query_string"] == b"download":
            await send({"type": "http.response.start", "status": 200})
            for _ in range(int(scope["path"][1:])):
                await send({"type": "http.response.body", "body": CHUNK, "more_body": True})
            await send({"type": "http.response.body", "body": b"done"})
            return
        if scope["query_string"] != b"early":
            while (await receive()).get("more_body"):
                pass
            await asyncio.sleep(20 * LOOK)
        body = b"done" * int(scope["path"][1:])
        headers = [(b"content-length", b"%d" % len(body))]
        await send({"type": "http.response.start", "status": 200, "headers": headers})
        await send({"type": "http.response.body", "body": body})

    monkeypatch.setattr("service.server.protocol.CLIENT_TIMEOUT_SECONDS", 5 * LOOK)
    config = Config(
        app,
        log_config=None,
        proxy_headers=False,
        ws="websockets-sansio",
        timeout_keep_alive=5 * LOOK,
    )
    near, far = socket.socketpair()
    await asyncio.get_running_loop().connect_accepted_socket(
        lambda: LimitedProtocol(config=config, server_state=ServerState(), app_state={}), far
    )
    reader, writer = await asyncio.open_connection(sock=near)
    async with asyncio.timeout(PATIENCE):
        yield reader, writer
    writer.close()


@pytest.mark.parametrize(
    "sent", [b"", b"GET / HTTP/1.1\r\nhost", b"POST /1 HTTP/1.1\r\ncontent-length: 9\r\n\r\nhalf"]
)
async def test_a_request_that_never_comes_whole_is_dropped(monkeypatch, sent):
    async with impatient_connection(monkeypatch) as (reader, writer):
        writer.write(sent)
        assert await reader.read() == b""


async def test_a_slow_answer_is_waited_for_and_the_idle_connection_then_dropped(monkeypatch):
    async with impatient_connection(monkeypatch) as (reader, writer):
        writer.write(b"GET /1 HTTP/1.1\r\n\r\n")
        assert (await reader.read()).endswith(b"\r\n\r\ndone")


async def test_a_client_that_asks_for_more_and_reads_nothing_is_dropped(monkeypatch):
    async with impatient_connection(monkeypatch) as (_, writer):
        writer.write(2 * b"GET /1000000 HTTP/1.1\r\n\r\n")
        with pytest.raises(ConnectionError):  # noqa: PT012
            while True:
                await asyncio.sleep(LOOK)
                writer.write(b"\r\n")
                await writer.drain()


async def test_a_client_that_reads_a_long_download_slowly_is_not_dropped(monkeypatch):
    async with impatient_connection(monkeypatch) as (reader, writer):
        writer.write(b"GET /30?download HTTP/1.1\r\n\r\n")
        for _ in range(30):
            await asyncio.sleep(LOOK)
            await reader.readexactly(len(CHUNK))
        assert b"done" in await reader.read()


async def test_a_quiet_socket_is_not_taken_for_a_slow_request(monkeypatch):
    async with impatient_connection(monkeypatch) as (reader, writer):
        writer.write(f"GET /1 HTTP/1.1\r\nhost: fero\r\n{UPGRADE}\r\n".encode())
        assert (await reader.readuntil(b"done")).startswith(b"HTTP/1.1 101")


async def test_a_socket_that_is_never_read_is_dropped(monkeypatch):
    async with impatient_connection(monkeypatch) as (_, writer):
        writer.write(f"GET /1000000 HTTP/1.1\r\nhost: fero\r\n{UPGRADE}\r\n".encode())
        with pytest.raises(ConnectionError):  # noqa: PT012
            while True:
                await asyncio.sleep(LOOK)
                writer.write(b"\x8a\x80\0\0\0\0")  # a pong
                await writer.drain()


async def test_a_connection_that_idles_after_an_early_answer_is_dropped(monkeypatch):
    async with impatient_connection(monkeypatch) as (reader, writer):
        writer.write(b"POST /1?early HTTP/1.1\r\ncontent-length: 4\r\n\r\n")
        await reader.readuntil(b"done")
        writer.write(b"late")
        assert await reader.read() == b""
