"""Ctrl-C, and the next start, on the server's own Postgres and Redis."""

import json
import os
import signal
import socket
from contextlib import contextmanager
from http.client import HTTPConnection

import pytest
from websockets.exceptions import ConnectionClosedError

from tests.journeys.playing import play_out, quick_match
from tests.support.api import Api, ok
from tests.support.positions import position
from tests.support.processes import family, running, workers
from tests.support.server import Server
from tests.support.tournaments import new_tournament
from tests.support.waiting import PATIENCE, eventually

POSITION = position("hearts-10 bells-8", "bells-10 bells-9", "bells-7 leaves-7", top="hearts-9")


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    return tmp_path_factory.mktemp("stopping")


def ctrl_c(server, send=os.killpg):
    """A terminal sends it to the whole process group."""
    everyone = family(server.process.pid)
    send(server.process.pid, signal.SIGINT)
    assert server.process.wait(PATIENCE) == 0, server.output
    eventually(lambda: not running(everyone))
    assert "traceback" not in server.output.lower()
    assert "error" not in server.output.lower()
    assert "Warning" not in server.output


@contextmanager
def pending(server, player, path, body=None):
    """Sends a request now, on a connection that the server has accepted. Its reply can wait."""
    connection = HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)
    try:
        headers = {"authorization": f"Bearer {player.token}"}
        connection.request("GET", "/v1/players/me", headers=headers)
        connection.getresponse().read()
        connection.request("POST" if body else "GET", path, body and json.dumps(body), headers)
        yield connection
    finally:
        connection.close()


@contextmanager
def stalled_client(server):
    """It asks for far more than a connection holds, and reads none of it."""
    with socket.create_connection(("127.0.0.1", server.port)) as client:
        client.sendall(b"GET /openapi.json HTTP/1.1\r\nhost: fero\r\n\r\n" * 500)
        client.recv(1)
        yield


@pytest.mark.parametrize(
    ("count", "send"), [(1, os.kill), (2, os.killpg)], ids=["one process", "a group of workers"]
)
def test_ctrl_c_ends_streams_sockets_long_polls_and_held_moves(data, count, send):
    with (
        Server(data, None, f"--workers={count}", own_group=True) as server,
        Api(server.url) as api,
        stalled_client(server),
    ):
        new_tournament(api, 3).seat()  # in a process of its own
        quiet, paused = api.game(), api.game(practice=POSITION, pause_seconds=3)
        poll_path = f"{quiet.path}/events?after={quiet.view()['seq']}&wait=120"
        with (
            quiet.stream() as messages,
            quiet.socket() as frames,
            pending(server, quiet.players[0], poll_path) as poll,
        ):
            next(messages)
            next(frames)
            seq = ok(paused.send(0, "play", "hearts-10", after=paused.view()["seq"]))["view"]["seq"]
            draw = {"type": "draw", "after": seq}
            with pending(server, paused.players[1], f"{paused.path}/commands", draw) as held:
                ok(api.get("/readyz"))

                ctrl_c(server, send)

                assert list(messages) == []
                with pytest.raises(ConnectionClosedError, match="1012"):
                    next(frames)
                assert json.load(poll.getresponse())["items"] == []
                assert json.load(held.getresponse())["code"] == "unavailable"


def test_games_players_and_the_signing_key_are_kept_over_a_restart(data):
    with Server(data, None, own_group=True) as server, Api(server.url) as api:
        game = quick_match(api)
        view, events, key = game.view(), game.events(), (data / "signing.key").read_text()

        ctrl_c(server)
        server.start()

        assert (game.view(at=view["seq"]), (data / "signing.key").read_text()) == (view, key)
        assert [event for event in game.events() if event["type"] != "clock_restarted"] == events
        assert play_out(game)["status"] == "finished"


@contextmanager
def starting(data, *options):
    server = Server(data, None, *options, own_group=True)
    server.launch()
    try:
        yield server
    finally:
        server.__exit__()


def test_ctrl_c_while_the_database_is_being_created_leaves_nothing_running(tmp_path):
    with starting(tmp_path) as server:
        eventually(lambda: "Creating" in server.output and len(family(server.process.pid)) > 1)
        ctrl_c(server)


def test_ctrl_c_while_workers_are_starting_leaves_nothing_running(data):
    with starting(data, "--workers=2") as server:
        eventually(lambda: "serving" in server.output and len(workers(server.process.pid)) == 2)
        ctrl_c(server)


def test_a_worker_that_hangs_does_not_hold_up_the_stop(data):
    with Server(data, None, "--workers=2", own_group=True) as server:
        os.kill(min(workers(server.process.pid)), signal.SIGSTOP)
        ctrl_c(server, os.kill)


def test_closing_the_terminal_ends_all_the_workers(data):
    with Server(data, None, "--workers=2") as server:
        everyone = family(server.process.pid)
        assert server.stop(signal.SIGHUP) == -signal.SIGHUP
        eventually(lambda: not running(everyone))
